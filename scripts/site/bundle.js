// Bundles www/ and pkg/ into dist/, a static site that works from any folder.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle as bundleStyles } from "lightningcss";
import { build } from "rolldown";
import { ROOT } from "../setup/run.js";
import { locatePreview, shipApp } from "./app.js";
import { documentData } from "./document-data.js";
import { stampRelease } from "./offline.js";
import { readLanguages, WIDGET_SECTIONS, wordsPlugin } from "./words.js";

/** @import { BuildOptions, OutputChunk, Plugin } from "rolldown" */

const WWW = join(ROOT, "www");
const DIST = join(ROOT, "dist");
/** The oldest that docs/embedding.md names, as Lightning CSS writes versions. */
const BROWSERS = { chrome: 111 << 16, firefox: 121 << 16, safari: (16 << 16) | (4 << 8) };

/** @param {string | Uint8Array} content */
const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 8);

/**
 * Writes a file under a name made from its content, so that no cache can pair it with another release's script.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function ship(name, content) {
  const file = `${basename(name, extname(name))}-${hashOf(content)}${extname(name)}`;
  writeFileSync(join(DIST, file), content);
  return `./${file}`;
}

/** @param {string} filename */
const readStyles = (filename) => `${bundleStyles({ filename, minify: true, targets: BROWSERS }).code}`;

/** @type {Plugin} A script gets a style sheet as text, to adopt. */
const stylesAsText = {
  name: "styles as text",
  load: (id) => (id.endsWith(".css") ? { code: readStyles(id), moduleType: "text" } : null),
};

/**
 * @param {string} entry Its path in www/.
 * @param {Record<string, unknown>} constants www/build-constants.d.ts declares them.
 * @param {Omit<BuildOptions, "plugins"> & { plugins?: Plugin[] }} [options]
 * @returns {Promise<OutputChunk[]>} The entry's script comes first.
 */
async function bundle(entry, constants, { plugins = [], output, ...options } = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { output: files } = await build({
    input: entry,
    cwd: WWW,
    transform: { define, target: "es2022" },
    plugins: [stylesAsText, ...plugins],
    output: { format: "esm", minify: true, comments: false, hashCharacters: "hex", ...output },
    write: false,
    ...options,
  });
  return files.filter((file) => file.type === "chunk");
}

/**
 * @param {string} name The entry's. Its chunks have names of their own.
 * @param {OutputChunk[]} chunks
 */
function write(name, chunks) {
  for (const { isEntry, fileName, code } of chunks) writeFileSync(join(DIST, isEntry ? name : fileName), code);
}

/** @param {string} name A build's folder in pkg/. */
async function shipWorker(name) {
  const resolve = { alias: { "wasm-glue": join(ROOT, "pkg", name, "minesweeper.js") } };
  const [{ code }] = await bundle("engine/worker.js", {}, { resolve, output: { format: "iife" } });
  return ship(`${name}-worker.js`, code);
}

/** @param {string} name A build's folder in pkg/. */
async function start(name) {
  const folder = join(ROOT, "pkg", name);
  const rust = await import(pathToFileURL(join(folder, "minesweeper.js")).href);
  rust.initSync({ module: readFileSync(join(folder, "minesweeper_bg.wasm")) });
  return rust;
}

/** Asks the rules for the levels and the kinds of game, which the scripts need before the rules have loaded. */
async function askRules() {
  const rules = await start("full");
  const sizeOf = (/** @type {string} */ level) => {
    const { rows, cols, mines } = rules.board_state(rules.new_game({ level }));
    return [level, { rows, cols, mines }];
  };
  return { LEVELS: Object.fromEntries(rules.level_names().map(sizeOf)), KINDS: rules.kinds_on_offer() };
}

/**
 * For embedders. Its hints are a script that stands alone, so that neither can be paired with another release's.
 * @param {Record<string, unknown>} constants
 */
async function bundleTag(constants) {
  const plugins = [wordsPlugin("widget", ship, WIDGET_SECTIONS)];
  const [hints] = await bundle("board/hints.js", constants, { plugins });
  const HINTS_SCRIPT = ship("mine-sweeper-hint-steps.js", hints.code);
  const apart = { external: ["./hints.js"], output: { paths: () => HINTS_SCRIPT } };
  write(
    "mine-sweeper.js",
    await bundle("mine-sweeper.js", { ...constants, HINTS_SCRIPT, IS_EMBED: true }, { plugins, ...apart }),
  );
  write("embed.js", await bundle("embed/main.js", constants, { plugins }));
}

/**
 * The page and its element are one build, split where something loads on first use.
 * @param {Record<string, unknown>} constants
 * @returns {Promise<{ script: string, data: string }>} The first screen's script, and the tag that holds its data.
 */
async function bundlePage(constants) {
  const plugins = [wordsPlugin("page", ship)];
  const data = documentData(readStyles, readLanguages().en);
  // Some hosts leave out files that begin with an underscore, as a section of words would.
  const chunkFileNames = (/** @type {{ name: string }} */ { name }) => `${name.replace(/^_/, "")}-[hash].js`;
  const output = { entryFileNames: "page-[hash].js", chunkFileNames };
  const chunks = await bundle(
    "page/main.js",
    { ...constants, HINTS_SCRIPT: null, IS_EMBED: false },
    { plugins: [data.plugin, ...plugins], output },
  );
  write(chunks[0].fileName, chunks);
  write("builder.js", await bundle("builder/main.js", constants, { plugins }));
  write("first-theme.js", await bundle("page/first-theme.js", constants, { output: { format: "iife" } }));
  return { script: chunks[0].fileName, data: data.toTag() };
}

/** @type {(tag: string, html: string) => string} */
const inHead = (tag, html) => html.replace("</head>", () => `  ${tag}\n  </head>`);

/**
 * Copies a page and its style sheet. The page gets a place for the release's id, which is known only at the end.
 * @param {string} page
 * @param {string} styles
 * @param {(html: string) => string} change
 */
function shipPage(page, styles, change) {
  const html = inHead('<meta name="release" content="" />', readFileSync(join(WWW, page), "utf8"));
  writeFileSync(join(DIST, basename(page)), change(html));
  writeFileSync(join(DIST, basename(styles)), readStyles(join(WWW, styles)));
}

export async function bundleSite() {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  shipApp(join(WWW, "static"), DIST, readLanguages());
  const shipWasm = (/** @type {string} */ name) =>
    ship(`${name}.wasm`, readFileSync(join(ROOT, "pkg", name, "minesweeper_bg.wasm")));
  const FULL_WASM = shipWasm("full");
  const counting = ["daily-tries.js", "tally.js", "totals.js"].map((file) =>
    readFileSync(join(WWW, "page", "data", file), "utf8"),
  );
  const constants = {
    ...(await askRules()),
    PLAY_WASM: shipWasm("play"),
    FULL_WASM,
    PLAY_WORKER: await shipWorker("play"),
    FULL_WORKER: await shipWorker("full"),
    PICTURE_WASM: shipWasm("picture"),
    PICTURE_WORKER: await shipWorker("picture"),
    PICTURE_PIXELS: (await start("picture")).most_pixels(),
    TOTALS_METHOD: hashOf(FULL_WASM + counting),
    LANGUAGE_NAMES: Object.fromEntries(Object.entries(readLanguages()).map(([tag, { name }]) => [tag, name])),
  };
  for (const name of ["core.js", "files.js", "picture.js"]) write(name, await bundle(name, constants));
  await bundleTag(constants);
  const { script, data } = await bundlePage(constants);
  // The page's script asks for the rules itself. Sooner, they would share a slow link with it and delay the first board.
  shipPage("index.html", "page/page.css", (html) =>
    inHead(data, locatePreview(html, process.env.SITE).replace("page.js", script)),
  );
  const preloadWasm = `<link rel="preload" href="${constants.PLAY_WASM}" as="fetch" crossorigin />`;
  for (const name of ["embed", "builder"])
    shipPage(`${name}/${name}.html`, `${name}/${name}.css`, (html) => inHead(preloadWasm, html));
  write(
    "service-worker.js",
    await bundle("service-worker/main.js", { RELEASE: stampRelease(DIST) }, { output: { format: "iife" } }),
  );
}
