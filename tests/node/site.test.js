// What the build takes from its folders, and what publishing keeps of earlier releases.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/serve.js";
import { ROOT } from "../../scripts/setup/run.js";
import { locatePreview, shipApp } from "../../scripts/site/app.js";
import { keepPublished } from "../../scripts/site/published.js";
import { readLanguages } from "../../scripts/site/words.js";

const DAY_MS = 86_400_000;

/** A temporary folder of files that each hold their own name. */
function folderOf(context, names = []) {
  const folder = mkdtempSync(join(tmpdir(), "minesweeper-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const name of names) writeFileSync(join(folder, name), name);
  return folder;
}

test("what a file manager leaves in a folder is neither read nor shipped", (context) => {
  const littered = (name) => {
    const folder = folderOf(context, [".DS_Store", "._en.json", "._icon.svg", "Thumbs.db", "de.json~"]);
    cpSync(join(ROOT, "www", name), folder, { recursive: true });
    return folder;
  };
  const languages = readLanguages(littered("lang"));
  assert.deepEqual(languages, readLanguages());
  const dist = folderOf(context);
  shipApp(littered("static"), dist, { en: languages.en });
  assert.deepEqual(readdirSync(dist).sort(), [
    "app.webmanifest",
    "icon-192.png",
    "icon-512.png",
    "icon.svg",
    "preview.png",
  ]);
});

test("the page names a picture for chats, by its whole address where that is known", () => {
  const html = readFileSync(join(ROOT, "www", "index.html"), "utf8");
  const tag = (page, name) => new RegExp(`property="og:${name}" content="(.*?)"`).exec(page)[1];
  const picture = readFileSync(join(ROOT, "dist", tag(html, "image")));
  assert.deepEqual(
    [16, 20].map((at) => `${picture.readUInt32BE(at)}`),
    [tag(html, "image:width"), tag(html, "image:height")],
  );
  for (const site of ["https://example.org/game", "https://example.org/game/"])
    assert.equal(tag(locatePreview(html, site), "image"), "https://example.org/game/preview.png");
});

test("publishing keeps a replaced file for 30 days", async (context) => {
  const folder = folderOf(context);
  const site = await serve({ folder, base: "/game/" });
  context.after(site.close);
  const publish = async (day, ...names) => {
    const dist = folderOf(context, names);
    writeFileSync(join(dist, "service-worker.js"), JSON.stringify(names));
    const kept = await keepPublished(site.url, dist, day * DAY_MS);
    rmSync(folder, { recursive: true });
    cpSync(dist, folder, { recursive: true });
    return kept.sort();
  };
  const [first, second, third] = ["full-00000001.wasm", "widget-zh-Hans-00000002.json", "words_kinds-00000003.js"];
  assert.deepEqual(await publish(0, first), []);
  assert.deepEqual(await publish(100, second), [first]);
  assert.deepEqual(await publish(130, third), [first, second]);
  assert.equal(readFileSync(join(folder, first), "utf8"), first);
  assert.deepEqual(await publish(131, third), [second]);
});

test("publishing stops if the site cannot be read, rather than drop its files", async (context) => {
  const server = createServer((_, response) => response.writeHead(503).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  await assert.rejects(keepPublished(`http://127.0.0.1:${server.address().port}`, folderOf(context)), /HTTP 503/);
});
