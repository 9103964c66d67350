// The element in Chromium: clicks, floods, panning, idling and memory.
/* global requestAnimationFrame, window -- Some functions run in the browser. */
import { nextFrame, openBrowser } from "../support/browser.js";
import { printTable } from "../support/measure.js";
import { printClicks } from "./clicks.js";

/** @import { Browser, Stage } from "../support/browser.js" */

const IDLE_SECONDS = 5;

/** @param {Stage} stage */
function countPanning({ game }) {
  return game.evaluate(
    async (game, options) => {
      const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      await game.newGame(options);
      await frame();
      const grid = /** @type {Element} */ (game.shadowRoot?.querySelector("[role=grid]"));
      const context = /** @type {CanvasRenderingContext2D} */ (
        game.shadowRoot?.querySelector("canvas")?.getContext("2d")
      );
      const draw = context.drawImage.bind(context);
      let drawn = 0;
      let most = 0;
      context.drawImage = (/** @type {any[]} */ ...args) => (drawn++, Reflect.apply(draw, context, args));
      for (let step = 0; step < 30; step++, drawn = 0) {
        grid.scrollBy(37, 23);
        await frame();
        most = Math.max(most, drawn);
      }
      Reflect.deleteProperty(context, "drawImage");
      const { width } = game.cellRect(0, 0);
      const inView = Math.ceil(grid.clientWidth / width + 1) * Math.ceil(grid.clientHeight / width + 1);
      return [`at most ${most} cells a frame`, `the ${inView} in view`];
    },
    { rows: 255, cols: 255 },
  );
}

/**
 * @param {Browser} browser
 * @param {Stage} stage
 */
async function countIdling({ trace }, { page, game }) {
  await game.evaluate((game) => game.newGame({ level: "expert", seed: 1 }).then(() => game.reveal(8, 15)));
  await page.waitForTimeout(1500);
  const events = await trace(() => page.waitForTimeout(IDLE_SECONDS * 1000));
  const count = (/** @type {string} */ wanted) => events.filter(({ name }) => name === wanted).length;
  return `${count("TimerFire")} timers, ${count("FireAnimationFrame")} board frames`;
}

/** @param {Stage} stage */
async function measureMemory({ page, game }) {
  const devtools = await page.context().newCDPSession(page);
  const after = async (/** @type {number} */ games) => {
    await game.evaluate(async (game, games) => {
      for (let seed = 0; seed < games; seed++) {
        await game.newGame({ level: seed % 20 < 10 ? "beginner" : "expert", seed });
        await game.reveal(4, 4);
        if (seed % 10 === 0) await new Promise(requestAnimationFrame);
      }
    }, games);
    await page.waitForTimeout(1000);
    await nextFrame(page);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
    return { heap: Math.round(usedSize / 1000), wasm: Math.round(wasm / 1000), nodes };
  };
  const start = await after(200);
  const end = await after(1000);
  return `heap ${start.heap} to ${end.heap} kB, wasm ${start.wasm} to ${end.wasm} kB, nodes ${start.nodes} to ${end.nodes}`;
}

/** @param {import("../support/measure.js").Bench} bench */
export async function page(bench) {
  const browser = await openBrowser();
  try {
    await printClicks(browser, bench);
    const stage = await browser.openElement();
    printTable(`The element's work in Chromium ${browser.version}`, [
      ["Case", "Measured", "Target"],
      ["Panning 255x255", ...(await countPanning(stage))],
      [`${IDLE_SECONDS} idle seconds`, await countIdling(browser, stage), "one timer a second"],
      ["1,000 new games", await measureMemory(stage), "flat"],
    ]);
  } finally {
    await browser.close();
  }
}
