// The language files.

import { readFileSync } from "node:fs";
import { register } from "node:module";
import { readLanguages } from "../../scripts/site/words.js";

const FOLDER = new URL("../../www/lang/", import.meta.url);
const ENGLISH = new URL("en.json", FOLDER);

export const TAGS = Object.keys(readLanguages());
export const readLanguage = (tag) => JSON.parse(readFileSync(new URL(`${tag}.json`, FOLDER), "utf8"));

/** Modules that are imported from now on get `words:SECTION` and `languages`, as the bundler gives them. */
const hooks = `export function resolve(specifier, context, next) {
  if (specifier !== "languages" && !specifier.startsWith("words:")) return next(specifier, context);
  const section = specifier.split(":")[1];
  const source = section
    ? \`import { readFileSync } from "node:fs";
      export const \${section} = JSON.parse(readFileSync(new URL("${ENGLISH}")))["\${section}"];\`
    : "export default globalThis.languageAddresses;";
  return { url: "data:text/javascript," + encodeURIComponent(source), shortCircuit: true };
}`;

function addressOf(tag) {
  const { widget, proof, errors } = readLanguage(tag);
  return new URL(`data:application/json,${encodeURIComponent(JSON.stringify({ ...widget, ...proof, ...errors }))}`);
}

const others = TAGS.filter((tag) => tag !== "en").map((tag) => [tag, () => addressOf(tag)]);
globalThis.languageAddresses = Object.fromEntries(others);
register(`data:text/javascript,${encodeURIComponent(hooks)}`);

export const { matchLanguage, Translator } = await import("../../www/common/translator.js");

/** The element's words, once the language has arrived. */
export async function translatorFor(tag) {
  const translator = new Translator(readLanguage("en").widget);
  await translator.use(tag);
  return translator;
}
