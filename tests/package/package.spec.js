// The npm package, installed into copies of the examples.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/serve.js";
import { runPackage } from "../../scripts/setup/packages.js";
import { ROOT } from "../../scripts/setup/run.js";
import { winByClicks } from "../browser/embed-support.js";
import { wonReplay } from "../browser/import-support.js";
import { expect, test } from "../browser/support.js";
import { runNpm } from "./npm.js";

const { MINESWEEPER_TEST_FOLDER: FOLDER, MINESWEEPER_TEST_ARCHIVE: ARCHIVE } = process.env;

function install(example, source, ...options) {
  const app = mkdtempSync(join(FOLDER, example));
  cpSync(join(ROOT, "examples", example), app, { recursive: true, filter: (file) => !file.endsWith("node_modules") });
  runNpm(app, "install", "--no-audit", "--no-fund", "--prefer-offline", ...options, `minesweeper-wasm@${source}`);
  return app;
}

const runModule = (app, source) =>
  execFileSync(process.execPath, ["--input-type=module", "--eval", source], { cwd: app, encoding: "utf8" });

function expectWorking(app) {
  expect(runNpm(app, "start")).toContain("The bot won.");
  const withoutDom = `import { MineSweeperElement } from "minesweeper-wasm"; console.log(typeof MineSweeperElement);`;
  expect(runModule(app, withoutDom)).toBe("function\n");
  const readBoard = `import init, { read_file } from "minesweeper-wasm/files";
    await init();
    console.log(read_file(Uint8Array.of(3, 1, 0, 1, 2, 0), "board.mbf").layout[0]);`;
  expect(runModule(app, readBoard)).toBe("..*\n");
  const readPicture = `import init, { read_picture } from "minesweeper-wasm/picture";
    await init();
    try { read_picture({ data: new Uint8Array(4), width: 1, height: 1 }); } catch ({ message }) { console.log(message); }`;
  expect(runModule(app, readPicture)).toContain("no Minesweeper board");
  cpSync(new URL("typed-use.ts", import.meta.url), join(app, "typed-use.ts"));
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", types: [] };
  writeFileSync(join(app, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  runPackage("typescript", "tsc", ["--project", app]);
  writeFileSync(
    join(app, "typed-use.ts"),
    'export * from "minesweeper-wasm/core"; export { read_file } from "minesweeper-wasm/files"; export * from "minesweeper-wasm/picture";',
  );
  writeFileSync(
    join(app, "tsconfig.json"),
    JSON.stringify({ compilerOptions: { ...compilerOptions, lib: ["es2022"] } }),
  );
  runPackage("typescript", "tsc", ["--project", app]);
}

test("from a git URL, a bot wins in Node and the types hold", () => {
  // Only so that the crate's dependencies are not compiled again.
  process.env.CARGO_TARGET_DIR ??= join(ROOT, "target");
  expectWorking(install("bot", process.env.MINESWEEPER_TEST_REPOSITORY, "--allow-git=root"));
});

test("from the archive, a bot wins in Node and the types hold", () => expectWorking(install("bot", ARCHIVE)));

test("the example turns a folder into CSV, names what it skips, and keeps a name from being a formula", () => {
  const app = install("folder-to-csv", ARCHIVE);
  const folder = mkdtempSync(join(app, "replays"));
  writeFileSync(join(folder, "won.rawvf"), wonReplay(4, 'Player: =1+"1"'));
  writeFileSync(join(folder, "notes.txt"), "Not a game.");
  const { stdout, stderr } = spawnSync(process.execPath, ["folder-to-csv.js", folder], { cwd: app, encoding: "utf8" });
  const [head, line, end] = stdout.split("\n");
  expect(head).toMatch(/^\uFEFF"file","player",.*"time_ms","needed_clicks",/);
  expect(line).toMatch(/^"won.rawvf","'=1\+""1""",,1,6,2,"won",,\d+,\d+,4000,/);
  expect(end).toBe("");
  expect(stderr).toMatch(/^Skipped .*notes.txt: this is not a Minesweeper file/);
});

test("the manifest, the element and the docs have the same names", async () => {
  const root = join(install("bot", ARCHIVE), "node_modules", "minesweeper-wasm");
  const read = (file) => readFileSync(join(root, file), "utf8");
  const [module] = JSON.parse(read(JSON.parse(read("package.json")).customElements)).modules;
  const [{ tagName, attributes, members, events, cssParts, cssProperties }] = module.declarations;
  const names = (list) => list.map(({ name }) => name).sort();
  const { MineSweeperElement } = await import(pathToFileURL(join(root, module.path)));
  expect(tagName).toBe("mine-sweeper");
  expect(names(attributes)).toEqual(MineSweeperElement.observedAttributes.toSorted());
  const own = Object.getOwnPropertyNames(MineSweeperElement.prototype);
  // `host` is the one member that only our own pages use.
  expect(names(members)).toEqual(own.filter((name) => !/^(constructor|host)$|Callback$/.test(name)).sort());
  const documented = names([...attributes, ...members, ...events, ...cssParts, ...cssProperties]);
  // The docs give the numbers' colours as a range.
  const docs = read("docs/embedding.md");
  expect(documented.filter((name) => !docs.includes(`\`${name}`) && !/^--mine-\d/.test(name))).toEqual([]);
});

for (const example of ["react", "vue"]) {
  test(`the ${example} example plays under Vite, in development and production`, async ({ page, player }) => {
    const play = async ({ url, close }) => {
      try {
        await page.goto(url);
        await winByClicks(player);
        await expect(page.locator("output")).toHaveText("You won.");
        await page.getByLabel("Level").selectOption("expert");
        expect((await player.state()).cols).toBe(30);
        if (example === "react") {
          await page.getByLabel("Labels").uncheck();
          const switches = () => player.element.evaluate((game) => [game.labels, game["click-chord"]]);
          await expect.poll(switches).toEqual(["off", "off"]);
        }
        // All that loads late: a language, a worker's script, and the hints with their wasm.
        await player.call("setAttribute", "lang", "zh");
        await player.call("newGame", { rows: 100, cols: 100, mines: 2000, no_guess: true, seed: 1 });
        await Promise.all([page.waitForEvent("worker"), player.call("reveal", 50, 50)]);
        await player.call("hint");
        await expect(player.message).toContainText("请看");
      } finally {
        await page.goto("about:blank");
        await close();
      }
    };
    const app = install(example, ARCHIVE);
    const vite = await import(pathToFileURL(join(app, "node_modules/vite/dist/node/index.js")));
    const development = await vite.createServer({ root: app, server: { host: "127.0.0.1", port: 0 } });
    await development.listen();
    await play({ url: development.resolvedUrls.local[0], close: () => development.close() });
    // The server above set it, and it would make this a development build too.
    delete process.env.NODE_ENV;
    runNpm(app, "run", "build");
    await play(await serve({ folder: join(app, "dist") }));
  });
}
