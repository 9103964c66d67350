// Writes the service worker, which names every file of the finished site.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const WORKER = "service-worker.js";
/** As bundle.js names them: sections, then the tag, then a hash. */
const LANGUAGE_FILE = /^[a-z_]+-([\w-]+)-\w+\.json$/;

const hash = (/** @type {string | Buffer} */ content) => createHash("sha256").update(content).digest("base64");

/**
 * @param {string} dist
 * @param {import("esbuild").BuildOptions} options
 */
export async function writeServiceWorker(dist, options) {
  // The worker cannot hold its own hash.
  const names = readdirSync(dist).filter(
    (name) => name !== WORKER && /\.(html|js|json|css|wasm|svg|png|webmanifest)$/.test(name),
  );
  /** @type {Record<string, Record<string, string>>} */
  const byLanguage = {};
  for (const name of names) {
    const tag = LANGUAGE_FILE.exec(name)?.[1] ?? "";
    (byLanguage[tag] ??= {})[name] = `sha256-${hash(readFileSync(join(dist, name)))}`;
  }
  const { "": files, ...languages } = byLanguage;
  const define = { RELEASE: JSON.stringify({ id: hash(JSON.stringify(byLanguage)), files, languages }) };
  await build({
    ...options,
    entryPoints: ["service-worker/main.js"],
    outfile: join(dist, WORKER),
    define,
  });
}
