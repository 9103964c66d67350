// Names every file of the finished site, for the service worker.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** As bundle.js names them: whose words they are, then the tag, then a hash. */
const LANGUAGE_FILE = /^[a-z_]+-([\w-]+)-\w+\.json$/;

const hash = (/** @type {string | Buffer} */ content) => createHash("sha256").update(content).digest("base64");

/** @param {string} dist It must not yet hold the worker, which cannot name its own hash. */
export function describeRelease(dist) {
  const names = readdirSync(dist).filter((name) => /\.(html|js|json|css|wasm|svg|png|webmanifest)$/.test(name));
  /** @type {Record<string, Record<string, string>>} */
  const byLanguage = {};
  for (const name of names) {
    const tag = LANGUAGE_FILE.exec(name)?.[1] ?? "";
    (byLanguage[tag] ??= {})[name] = `sha256-${hash(readFileSync(join(dist, name)))}`;
  }
  const { "": files, ...languages } = byLanguage;
  return { id: hash(JSON.stringify(byLanguage)), files, languages };
}
