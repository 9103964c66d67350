// Names every file of the finished site, for the service worker.
// A page is recognised by its <meta name="release"> and not by a hash, so a host may add to it. Icons and manifests are
// optional, so a host may rewrite or lose them.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PREVIEW } from "./app.js";
import { listFiles } from "./list-files.js";

/** As bundle.js names them: whose words they are, then the tag, then a hash. */
const LANGUAGE_FILE = /^[a-z_]+-([\w-]+)-\w+\.json$/;
const STAMP = /(?<=<meta name="release" content=")\w*/;

const sha256 = (/** @type {string | Buffer} */ content) => createHash("sha256").update(content);

/**
 * Writes the release's id into each page, and describes the release.
 * @param {string} dist It must not yet hold the worker, which cannot name its own hash.
 */
export function stampRelease(dist) {
  /** @param {string[]} extensions */
  const hashFiles = (...extensions) =>
    listFiles(dist, extensions).map((name) => {
      const hash = sha256(readFileSync(join(dist, name))).digest("base64");
      return [name, `sha256-${hash}`];
    });
  const pages = hashFiles(".html");
  const code = hashFiles(".js", ".json", ".css", ".wasm");
  const extras = hashFiles(".svg", ".png", ".webmanifest").filter(([name]) => name !== PREVIEW);
  const id = sha256(JSON.stringify([pages, code, extras]))
    .digest("hex")
    .slice(0, 16);

  for (const [name] of pages) {
    const file = join(dist, name);
    writeFileSync(file, readFileSync(file, "utf8").replace(STAMP, id));
  }
  /** @type {Record<string, Record<string, string>>} */
  const byLanguage = {};
  for (const [name, hash] of code) {
    const tag = LANGUAGE_FILE.exec(name)?.[1] ?? "";
    (byLanguage[tag] ??= {})[name] = hash;
  }
  const { "": files, ...languages } = byLanguage;
  return { id, pages: pages.map(([name]) => name), files, languages, extras: Object.fromEntries(extras) };
}
