// A whole game through the element in Firefox and WebKit, as a guest on another origin.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import init, { hint } from "../../dist/core.js";
import { serve } from "../../scripts/serve.js";
import { ROOT } from "../../scripts/setup/run.js";
import { startHostSite, strictPolicy } from "../browser/host-site.js";
import { ENGINES, startBrowser, whyMissing } from "./webdriver.js";

await init();

async function play(send, signal) {
  /** Runs `work(game, ...args)` in the page, once the game is drawn. */
  const onGame = (work, ...args) =>
    send("execute/sync", {
      script: `const game = document.querySelector("mine-sweeper");
        return customElements.whenDefined("mine-sweeper").then(() => game.save())
          .then(() => new Promise(requestAnimationFrame)).then(() => (${work})(game, ...arguments));`,
      args,
    });
  const until = async (isDone) => {
    for (; ; await sleep(20, null, { signal })) {
      const state = await onGame((game) => game.state);
      if (isDone(state)) return state;
    }
  };
  const act = (type, actions) => send("actions", { actions: [{ type, id: type, actions }] });
  const press = (value) =>
    act(
      "key",
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
  const open = async ({ row, col }) => {
    const { x, y } = await onGame((game, ...cell) => game.cellRect(...cell).toJSON(), row, col);
    const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await act("pointer", [{ type: "pointerMove", x: Math.round(x + 8), y: Math.round(y + 8) }, ...click]);
    return until(({ cells }) => cells[row][col] !== "#");
  };
  const message = () => onGame((game) => game.shadowRoot.querySelector("[part=message]").textContent);

  let state = await open({ row: 4, col: 4 });
  await press("h");
  while (/Working/.test(await message())) await sleep(20, null, { signal });
  assert.match(await message(), /Look at/);
  while (state.status === "playing") state = await open(hint(state));
  assert.deepEqual([state.status, state.generator], ["won", "uniform"]);
  assert.match(await message(), /You won/);

  const colours = await onGame((game) => {
    const canvas = game.shadowRoot.querySelector("canvas");
    const { buffer } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    return new Set(new Uint32Array(buffer)).size;
  });
  assert.ok(colours > 10, `the board is drawn in ${colours} colours`);

  // A deal of this size goes to a worker, where one may start.
  await onGame((game) => game.newGame({ rows: 100, cols: 100, mines: 2000, no_guess: true, seed: 1 }));
  assert.equal((await onGame((game) => game.reveal(50, 50))).status, "playing");

  await onGame((game) => game.setAttribute("lang", "zh"));
  while (!/概率/.test(await message())) await sleep(20, null, { signal });
}

for (const name of Object.keys(ENGINES)) {
  test(
    `${name} wins a no-guess game, with and without a strict policy`,
    { skip: whyMissing(name), timeout: 180_000 },
    async (context) => {
      const [game, host] = [await serve({ folder: join(ROOT, "dist") }), await startHostSite()];
      context.after(() => Promise.all([game.close(), host.close()]));
      const { send, stop } = await startBrowser(name);
      context.after(stop);
      const html = `<!doctype html><script type="module" src="${game.url}mine-sweeper.js"></script>
      <mine-sweeper no-guess seed="1" lang="en"></mine-sweeper>`;
      for (const [index, headers] of [{}, { "Content-Security-Policy": strictPolicy(game.url) }].entries()) {
        await send("url", { url: `${host.show(html, headers)}${index}` });
        await play(send, context.signal);
      }
    },
  );
}
