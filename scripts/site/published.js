// Carries a published site's files over into the next release. A page that is still open asks for its own release's
// hints, languages and views, and some hosts drop every file that a deployment does not bring again.

import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ToolError } from "../setup/run.js";

const KEEP_MS = 30 * 24 * 3_600_000;
/** The files that earlier releases left, each with the time at which it was replaced. */
const RETIRED = "retired.json";
const HASHED_NAME = /[\w-]+-[0-9a-f]{8}\.(?:json|js|wasm)\b/g;

/**
 * @param {string} site
 * @param {string} name
 * @returns {Promise<Buffer | undefined>} Nothing if the site has no such file. Any other failure would lose one.
 */
async function download(site, name) {
  const url = `${site.replace(/\/$/, "")}/${name}`;
  const response = await fetch(url).catch((error) => {
    throw new ToolError(`Could not download ${url}: ${error.cause?.message ?? error.message}.`);
  });
  if (response.status === 404) return undefined;
  if (!response.ok) throw new ToolError(`Could not download ${url}: HTTP ${response.status}.`);
  // Some hosts answer for a missing file with a page.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) return undefined;
  return Buffer.from(await response.arrayBuffer());
}

/**
 * @param {string} site Its address. It may have nothing published yet.
 * @param {string} dist The next release.
 * @returns {Promise<string[]>} The names of the files that were added.
 */
export async function keepPublished(site, dist, now = Date.now()) {
  // The service worker names every file of its release.
  const worker = (await download(site, "service-worker.js")) ?? "";
  const list = (await download(site, RETIRED)) ?? "{}";
  const retiredAt = JSON.parse(`${list}`);
  /** @type {Record<string, number>} */
  const kept = {};
  for (const name of new Set(`${worker} ${list}`.match(HASHED_NAME))) {
    const since = retiredAt[name] ?? now;
    if (existsSync(join(dist, name)) || now - since > KEEP_MS) continue;
    const content = await download(site, name);
    if (!content) continue;
    writeFileSync(join(dist, name), content);
    kept[name] = since;
  }
  writeFileSync(join(dist, RETIRED), JSON.stringify(kept));
  return Object.keys(kept);
}
