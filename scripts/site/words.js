// Gives the scripts their words: English by section, with the code that uses it, and each other language as one file.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "../setup/run.js";
import { listFiles } from "./list-files.js";

const FOLDER = join(ROOT, "www", "lang");
/** All that the stand-alone element needs. In English, the rules word their own errors. */
export const WIDGET_SECTIONS = ["widget", "proof", "errors"];

/** @returns {Record<string, Record<string, any>>} Each language's name and sections, by its tag. */
export function readLanguages(folder = FOLDER) {
  const files = listFiles(folder, [".json"]);
  return Object.fromEntries(
    files.map((file) => [basename(file, ".json"), JSON.parse(readFileSync(join(folder, file), "utf8"))]),
  );
}

/**
 * Serves the modules `words:SECTION` and `languages`.
 * @param {string} prefix Of the files' names.
 * @param {(name: string, content: string) => string} ship Writes a file, and gives its address.
 * @param {string[]} [only] The sections that the files hold, if not all.
 * @returns {import("rolldown").Plugin}
 */
export function wordsPlugin(prefix, ship, only) {
  const { en: english, ...others } = readLanguages();
  const addresses = Object.entries(others).map(([tag, sections]) => {
    const wanted = (only ?? Object.keys(sections).filter((key) => key !== "name")).map((section) => sections[section]);
    const file = ship(`${prefix}-${tag}.json`, JSON.stringify(Object.assign({}, ...wanted)));
    // Written out in full, which is what a host's bundler follows.
    return `"${tag}": () => new URL("${file}", import.meta.url)`;
  });
  return {
    name: "words",
    resolveId: (id) => (id === "languages" || id.startsWith("words:") ? `\0${id}` : null),
    load(id) {
      if (id === "\0languages") return `export default { ${addresses} };`;
      const section = id.startsWith("\0words:") && id.split(":")[1];
      return section ? `export const ${section} = ${JSON.stringify(english[section])};` : null;
    },
  };
}
