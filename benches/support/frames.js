// In which frame a click shows, on a slowed processor.
/* global addEventListener, requestAnimationFrame -- One function runs in the browser. */
import { setTimeout as sleep } from "node:timers/promises";
import { nextFrame } from "./browser.js";

/**
 * @import { Page } from "./browser.js"
 * @import { Clicker } from "./clicks.js"
 */

export const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
const CLICKS_IN_A_TURN = Math.ceil(FRAME_MS);

/**
 * Waits for the next release of a button, and counts the screen's refreshes until the main thread has finished its frame.
 * @param {number} frameMs
 * @returns {{ frames: Promise<number> }}
 */
function watchRelease(frameMs) {
  /** @type {(task: () => void) => void} A timer would wait behind those that the page has set for after the frame. */
  const afterFrame = (task) => Reflect.get(globalThis, "scheduler").postTask(task, { priority: "user-blocking" });
  const frames = new Promise((done) => {
    /** @type {(releasedAt: number, frameAt: number) => number} */
    const count = (releasedAt, frameAt) =>
      Math.ceil((frameAt - releasedAt) / frameMs) + Math.ceil((performance.now() - frameAt) / frameMs);
    const follow = (/** @type {Event} */ { timeStamp }) =>
      requestAnimationFrame((frameAt) => afterFrame(() => done(count(timeStamp, frameAt))));
    addEventListener("mouseup", follow, { capture: true, once: true });
  });
  return { frames };
}

/**
 * @param {{ page: Page, x: number, y: number }} click
 * @param {number} delayMs From a frame to the release.
 */
async function framesOf({ page, x, y }, delayMs) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  const watch = await page.evaluateHandle(watchRelease, FRAME_MS);
  await nextFrame(page);
  await sleep(delayMs);
  await page.mouse.up();
  const frames = await watch.evaluate(({ frames }) => frames);
  await watch.dispose();
  return frames;
}

/**
 * The pages take turns, so that a busy machine slows them alike.
 * @param {Clicker[]} clickers
 * @returns {Promise<number[][]>} For each page and click, the refreshes from its release until it shows.
 */
export async function countFrames(clickers) {
  /** @type {number[][]} */
  const counts = clickers.map(() => []);
  for (let before = -1; counts.flat().length > before;) {
    before = counts.flat().length;
    for (const [index, clicker] of clickers.entries()) counts[index].push(...(await playTurn(clicker)));
  }
  return counts;
}

/**
 * A page is slowed only in its own turn, since slowing it keeps a core busy.
 * @param {Clicker} clicker
 */
async function playTurn(clicker) {
  const counts = [];
  let session;
  while (counts.length < CLICKS_IN_A_TURN) {
    const { value, done } = await clicker.next();
    if (done) return counts;
    if (!session) {
      session = await value.page.context().newCDPSession(value.page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    }
    // A player lets go at any moment of a frame.
    counts.push(await framesOf(value, counts.length));
  }
  await session?.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session?.detach();
  return counts;
}
