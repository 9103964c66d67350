// What the tests and benchmarks rely on in the development server.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/serve.js";

const PAGE = "<p>Hello</p>".repeat(100);

/** Serves a folder with one page, until the test ends. */
async function start(context, options) {
  const folder = mkdtempSync(join(tmpdir(), "minesweeper-"));
  writeFileSync(join(folder, "index.html"), PAGE);
  const { url, close } = await serve({ folder, ...options });
  context.after(() => close().then(() => rmSync(folder, { recursive: true })));
  return { folder, url };
}

test("a sub-folder is served to any origin, uncached, and nothing outside it is", async (context) => {
  const { url } = await start(context, { base: "/games/minesweeper/" });
  const page = await fetch(url);
  assert.equal(await page.text(), PAGE);
  assert.equal(page.headers.get("access-control-allow-origin"), "*");
  assert.equal(page.headers.get("cache-control"), "no-store");

  const redirect = await fetch(`${url.slice(0, -1)}?seed=7`, { redirect: "manual" });
  assert.equal(redirect.status, 302);
  assert.equal(redirect.headers.get("location"), "/games/minesweeper/?seed=7");

  for (const path of ["/index.html", "missing.js", "%"]) assert.equal((await fetch(new URL(path, url))).status, 404);
});

test("files may come and change while it runs", async (context) => {
  const { folder, url } = await start(context);
  for (const content of ["first", "the second"]) {
    writeFileSync(join(folder, "new.wasm"), content);
    const response = await fetch(`${url}new.wasm`);
    assert.equal(response.headers.get("content-type"), "application/wasm");
    assert.equal(await response.text(), content);
  }
});

test("a range is ignored, even a backward one", async (context) => {
  const { url } = await start(context);
  const response = await fetch(url, { headers: { Range: "bytes=9-2" } });
  assert.equal(await response.text(), PAGE);
});

test("with gzip, the length is that of the compressed file", async (context) => {
  const { url } = await start(context, { gzip: true });
  const response = await fetch(url);
  assert.equal(Number(response.headers.get("content-length")), gzipSync(PAGE).length);
  assert.equal(await response.text(), PAGE);
});
