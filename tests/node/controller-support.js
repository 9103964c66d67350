// What the build and a browser give the controller: constants, storage, a clock and workers. There is no DOM.

import { mock } from "node:test";
import "./languages.js";

export const WALL = ["..*...", "..*...", "..*...", "......"];
/** Too much for one frame. */
export const SLOW = { rows: 100, cols: 100, mines: 2000, no_guess: true, seed: 1 };

export const stored = new Map();
export const storage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
  removeItem: (key) => stored.delete(key),
};
/** Each one that was started. It answers when the test calls its `finish`. */
export const workers = [];

class Worker {
  constructor() {
    workers.push(this);
  }
  postMessage(order) {
    this.order = order;
  }
  terminate() {
    this.hasEnded = true;
  }
  async finish() {
    const rust = await import("../../pkg/full/minesweeper.js");
    await (await import("../../www/engine/full.js")).loadFull();
    this.onmessage({ data: rust[this.order.job](...this.order.args, false) });
  }
}

Object.assign(globalThis, {
  PLAY_WASM: "../../pkg/play/minesweeper_bg.wasm",
  FULL_WASM: "../../pkg/full/minesweeper_bg.wasm",
  PLAY_WORKER: "worker.js",
  FULL_WORKER: "worker.js",
  HINTS_SCRIPT: "hints.js",
  LEVELS: { beginner: { rows: 9, cols: 9, mines: 10 }, expert: { rows: 16, cols: 30, mines: 99 } },
  Worker,
  localStorage: new Proxy(storage, {
    ownKeys: () => [...stored.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  }),
});

let now = 0;

/** Empties the storage and stops the clock. Call it before each test. */
export function reset() {
  stored.clear();
  workers.length = 0;
  mock.reset();
  mock.timers.enable({ apis: ["setTimeout"] });
  mock.method(performance, "now", () => now);
}

export function pass(ms) {
  now += ms;
  mock.timers.tick(ms);
}

/** Waits until something that needs no timer has happened. */
export async function until(isDone) {
  for (let turns = 0; !isDone(); turns++) {
    if (turns > 1_000_000) throw new Error(`never happened: ${isDone}`);
    await new Promise(setImmediate);
  }
}
