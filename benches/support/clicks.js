// Clicks on pages that take turns, so that a busy machine slows them alike, and what each click cost.
/* global MouseEvent -- One function runs in the browser. */
import { setTimeout as sleep } from "node:timers/promises";
import { nextFrame } from "./browser.js";

/**
 * @import { Browser, Game, Page, Stage, TraceEvent } from "./browser.js"
 * @import { GameOptions } from "../../www/engine/types.js"
 * @typedef {{ start: GameOptions | Uint8Array, cells: number[][], opened: number, motions?: number }} Script
 *   A new or a saved game, the cells to click in it, how many are open after that, and the motions before each click.
 * @typedef {AsyncGenerator<{ page: Page, x: number, y: number }>} Clicker Says where its next click goes.
 */

/**
 * Moves the pointer about, in no time.
 * @param {Game} game
 * @param {number} motions
 */
function wander(game, motions) {
  const grid = game.shadowRoot?.querySelector("[role=grid]");
  const { x, y } = game.cellRect(0, 0);
  for (let motion = 0; motion < motions; motion++) {
    grid?.dispatchEvent(new MouseEvent("mousemove", { clientX: x + (motion % 100), clientY: y + (motion % 70) }));
  }
  return game.save().then(() => {});
}

/**
 * @param {Stage} stage
 * @param {Script[]} scripts
 * @returns {Clicker}
 */
export async function* onElement({ page, game }, scripts) {
  for (const { start, cells, opened, motions } of scripts) {
    if (start instanceof Uint8Array) await game.evaluate((game, bytes) => game.load(bytes), start);
    else await game.evaluate((game, options) => game.newGame(options), start);
    const rects = await game.evaluate(
      (game, cells) => cells.map(([row, col]) => game.cellRect(row, col).toJSON()),
      cells,
    );
    for (const { x, y, width } of rects) {
      if (motions) await game.evaluate(wander, motions);
      yield { page, x: x + width / 2, y: y + width / 2 };
    }
    const reached = await game.evaluate((game) => game.save().then(() => game.state?.opened));
    if (reached !== opened) throw new Error(`The clicks opened ${reached} cells, not ${opened}.`);
  }
  await page.close();
}

/**
 * @param {Page} page
 * @param {number} clicks
 * @returns {Clicker}
 */
export async function* onBareCanvas(page, clicks) {
  for (let click = 0; click < clicks; click++) yield { page, x: 20 + (click % 800), y: 100 };
  await page.close();
}

/**
 * For each click, the CPU milliseconds of all tasks on its page's main thread from the press to the frame after the
 * release, or to the end of the rest that follows.
 * @param {TraceEvent[]} events
 * @param {number} restMs
 */
function clickCosts(events, restMs) {
  const named = (/** @type {string} */ wanted) => events.filter(({ name }) => name === wanted);
  const dispatches = (/** @type {string} */ type) =>
    named("EventDispatch").filter(({ args }) => args.data.type === type);
  const releases = dispatches("mouseup");
  const frames = named("FireAnimationFrame");
  const tasks = named("RunTask");
  return dispatches("mousedown").map((press, index) => {
    const isOwn = (/** @type {TraceEvent} */ { pid, tid }) => pid === press.pid && tid === press.tid;
    const frame = frames.find((frame) => frame.ts > releases[index].ts && isOwn(frame));
    if (!frame) throw new Error("A click was never drawn.");
    const end = frame.ts + restMs * 1000;
    const own = tasks.filter((task) => task.ts + task.dur > press.ts && task.ts <= end && isOwn(task));
    return own.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;
  });
}

/**
 * @param {Browser} browser
 * @param {[clicker: Clicker, clicksInATurn: number][]} players
 * @param {number} [restMs] A wait after each click, whose work is counted too.
 * @returns {Promise<number[][]>} The cost of each player's clicks.
 */
export async function takeTurns(browser, players, restMs = 0) {
  /** @type {Clicker[]} */
  const order = [];
  const playTurn = async (/** @type {Clicker} */ clicker, /** @type {number} */ clicks) => {
    for (let click = 0; click < clicks; click++) {
      const { value, done } = await clicker.next();
      if (done) return;
      const { page, x, y } = value;
      await page.mouse.move(x, y);
      await nextFrame(page);
      await page.mouse.down();
      await page.mouse.up();
      await nextFrame(page);
      if (restMs) await sleep(restMs);
      order.push(clicker);
    }
  };
  const events = await browser.trace(async () => {
    for (let before = -1; order.length > before;) {
      before = order.length;
      for (const [clicker, clicks] of players) await playTurn(clicker, clicks);
    }
  });
  const costs = clickCosts(events, restMs);
  if (costs.length !== order.length) throw new Error("The trace has lost clicks.");
  return players.map(([clicker]) => costs.filter((_, index) => order[index] === clicker));
}
