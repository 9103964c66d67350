// Bundles www/ and pkg/ into dist/, a static site that works from any folder.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { build, transform } from "esbuild";
import { ROOT } from "../setup/run.js";
import { writeServiceWorker } from "./offline.js";

/** @import { BuildOptions, Plugin } from "esbuild" */

const WWW = join(ROOT, "www");
const DIST = join(ROOT, "dist");

/**
 * Writes a file under a name made from its content, so that no cache can pair it with another release's script.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function ship(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  const file = `${basename(name, extname(name))}-${hash}${extname(name)}`;
  writeFileSync(join(DIST, file), content);
  return `./${file}`;
}

/** @returns {[tag: string, sections: Record<string, any>][]} */
function readLanguages() {
  const folder = join(WWW, "lang");
  const read = (/** @type {string} */ file) => JSON.parse(readFileSync(join(folder, file), "utf8"));
  return readdirSync(folder).map((file) => [basename(file, ".json"), read(file)]);
}

/**
 * What another language's file holds beside a section. In English, proofs come with the script that needs them, and the
 * rules word their own errors.
 * @type {Record<string, string[]>}
 */
const COMPANIONS = { widget: ["proof", "errors"] };

/**
 * The module `languages:SECTIONS`. Each address is written out in full, which is what a host's bundler follows.
 * @param {string} sections Joined by `+`.
 */
function languagesModule(sections) {
  const [english, others] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  for (const [tag, language] of readLanguages()) {
    const names = [...sections.split("+"), ...(tag === "en" ? [] : (COMPANIONS[sections] ?? []))];
    const strings = JSON.stringify(Object.assign({}, ...names.map((section) => language[section])));
    if (tag === "en") english.push(strings);
    else if (!Object.values(COMPANIONS).flat().includes(sections))
      others.push(
        `"${tag}": () => new URL("${ship(`${sections.replace("+", "_")}-${tag}.json`, strings)}", import.meta.url)`,
      );
  }
  return `export default { english: ${english}, others: { ${others} } };`;
}

/** @type {Plugin} */
const content = {
  name: "styles and languages",
  setup({ onLoad, onResolve }) {
    onLoad({ filter: /www[\\/](board|widget|page[\\/]learn)[\\/].*\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
    onResolve({ filter: /^languages:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "languages" }));
    onLoad({ filter: /./, namespace: "languages" }, ({ path }) => ({ contents: languagesModule(path) }));
  },
};

/** @satisfies {BuildOptions} */
const COMMON = {
  absWorkingDir: WWW,
  bundle: true,
  minify: true,
  target: "es2022",
  charset: "utf8",
  plugins: [content],
};

/**
 * @param {string} name
 * @param {BuildOptions} options
 */
async function shipScript(name, options) {
  const { outputFiles } = await build({ ...options, write: false });
  return ship(name, outputFiles[0].text);
}

/** @param {string} name A build's folder in pkg/. */
function shipWorker(name) {
  const contents = `import * as rust from "../pkg/${name}/minesweeper.js";
    import { answerJobs } from "./engine/worker.js";
    answerJobs(rust);`;
  return shipScript(`${name}-worker.js`, { ...COMMON, stdin: { contents, resolveDir: WWW } });
}

/**
 * Points the element's `import()` at a script that stands alone. esbuild's own splitting would move what the two share
 * into a third, which would cost every game another round trip.
 * @param {string} path
 * @returns {Plugin}
 */
const lateScript = (path) => ({
  name: "late script",
  setup: ({ onResolve }) => onResolve({ filter: /hint-steps\.js$/ }, () => ({ path, external: true })),
});

/**
 * Makes each view that loads late depend on the whole page, which has always run by then. Otherwise esbuild cuts the page
 * into a chunk for every set of views that share some of it, and a first visit asks for over twenty.
 * @type {Plugin}
 */
const pageInOneChunk = {
  name: "page in one chunk",
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^\..*\.js$/ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: relative(WWW, join(resolveDir, path)), namespace: "view" } : undefined,
    );
    onLoad({ filter: /./, namespace: "view" }, ({ path }) => ({
      contents: `import "./page/main.js"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: WWW,
    }));
  },
};

/**
 * @param {Record<string, unknown>} constants www/build-constants.d.ts declares them.
 * @returns {BuildOptions}
 */
function moduleOptions(constants) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  return { ...COMMON, outdir: DIST, format: "esm", define };
}

/** Asks the rules for each level's size, which the element needs before they have loaded. */
async function levelSizes() {
  const folder = join(ROOT, "pkg", "play");
  const rules = await import(pathToFileURL(join(folder, "minesweeper.js")).href);
  rules.initSync({ module: readFileSync(join(folder, "minesweeper_bg.wasm")) });
  const sizeOf = (/** @type {string} */ level) => {
    const { rows, cols, mines } = rules.board_state(rules.new_game({ level }));
    return [level, { rows, cols, mines }];
  };
  return Object.fromEntries(["beginner", "intermediate", "expert"].map(sizeOf));
}

/**
 * Copies a page, which need not wait for its scripts to ask for what they are sure to need.
 * @param {string} page
 * @param {string} wasm
 * @param {string[]} modules
 */
function shipPage(page, wasm, modules = []) {
  const links = modules.map((path) => `<link rel="modulepreload" href="${basename(path)}" />`);
  links.push(`<link rel="preload" href="${wasm}" as="fetch" crossorigin />`);
  const html = readFileSync(join(WWW, page), "utf8");
  writeFileSync(join(DIST, basename(page)), html.replace("</head>", `  ${links.join("\n    ")}\n  </head>`));
}

export async function bundleSite() {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  cpSync(join(WWW, "static"), DIST, { recursive: true });
  const shipWasm = (/** @type {string} */ name) =>
    ship(`${name}.wasm`, readFileSync(join(ROOT, "pkg", name, "minesweeper_bg.wasm")));
  const constants = {
    PLAY_WASM: shipWasm("play"),
    FULL_WASM: shipWasm("full"),
    PLAY_WORKER: await shipWorker("play"),
    FULL_WORKER: await shipWorker("full"),
    LEVELS: await levelSizes(),
    LANGUAGE_NAMES: Object.fromEntries(readLanguages().map(([tag, { name }]) => [tag, name])),
  };
  const hints = { ...moduleOptions(constants), entryPoints: ["board/hint-steps.js"] };
  const HINTS_SCRIPT = await shipScript("mine-sweeper-hint-steps.js", hints);
  const options = moduleOptions({ ...constants, HINTS_SCRIPT });
  await build({ ...options, entryPoints: ["mine-sweeper.js"], plugins: [content, lateScript(HINTS_SCRIPT)] });
  await build({ ...options, entryPoints: ["core.js", "files.js"] });
  const split = { splitting: true, chunkNames: "[name]-[hash]", metafile: /** @type {const} */ (true) };
  const { metafile } = await build({
    ...options,
    ...split,
    entryPoints: { page: "page/main.js" },
    plugins: [content, pageInOneChunk],
  });
  await build({ ...options, entryPoints: ["page/page.css"] });
  const early = metafile.outputs["../dist/page.js"].imports.filter(({ kind }) => kind === "import-statement");
  await build({ ...options, entryPoints: { embed: "embed/main.js", builder: "builder/main.js" } });
  await build({ ...options, entryPoints: ["page/first-theme.js"], format: "iife" });
  shipPage(
    "index.html",
    constants.PLAY_WASM,
    early.map(({ path }) => path),
  );
  for (const page of ["embed/embed.html", "builder/builder.html"]) shipPage(page, constants.PLAY_WASM);
  await writeServiceWorker(DIST, COMMON);
}
