// The shipped element and a bare canvas, each alone on a page in Chromium, and traces of their main threads.
/* global document, requestAnimationFrame, window -- Some functions run in the browser. */
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../../scripts/serve.js";
import { findChromium, setUpChromium } from "../../scripts/setup/browsers.js";
import { ROOT } from "../../scripts/setup/run.js";

/**
 * @typedef {{ name: string, pid: number, tid: number, ts: number, dur: number, tdur?: number, args: any }} TraceEvent
 *   Times are in microseconds. `tdur` is the thread's CPU time.
 * @typedef {Awaited<ReturnType<typeof openBrowser>>} Browser
 * @typedef {Awaited<ReturnType<Browser["openElement"]>>} Stage
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {import("../../www/widget/element.js").MineSweeperElement} Game
 */

const HOST = `<!doctype html><script type="module" src="mine-sweeper.js"></script>
  <mine-sweeper storage-key="bench"></mine-sweeper>`;

/** Runs before the page's own scripts. The module's memory is private, so it is caught as it is made. */
function catchWasmMemory() {
  for (const name of /** @type {const} */ (["instantiate", "instantiateStreaming"])) {
    const original = /** @type {Function} */ (WebAssembly[name]);
    WebAssembly[name] = async (/** @type {unknown[]} */ ...args) => {
      const result = await original(...args);
      Object.assign(window, { wasmMemory: (result.instance ?? result).exports.memory });
      return result;
    };
  }
}

/** The browser's own share of a click: a canvas as large as an expert board, on which a press and a release fill a square. */
function showBareCanvas() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 890, height: 484 });
  canvas.onmousedown = canvas.onmouseup = ({ offsetX }) =>
    requestAnimationFrame(() => canvas.getContext("2d")?.fillRect(offsetX, 0, 29, 29));
  document.body.replaceChildren(canvas);
}

/** For a handle to an element, Playwright adds listeners to every click. The bare canvas has none, so this hides it in a proxy. */
function findGame() {
  const game = /** @type {Game} */ (document.querySelector("mine-sweeper"));
  /** @type {ProxyHandler<Game>["get"]} */
  const get = (_, name) => {
    const member = Reflect.get(game, name);
    return typeof member === "function" ? member.bind(game) : member;
  };
  return new Proxy(game, { get });
}

/** @param {Page} page */
export const nextFrame = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** Each page that it opens has its own storage and its own main thread. */
export async function openBrowser() {
  setUpChromium();
  const browser = await chromium.launch({ executablePath: findChromium() });
  const server = await serve({ folder: join(ROOT, "dist") });
  const newPage = () => browser.newPage({ viewport: { width: 1280, height: 720 } });
  return {
    version: browser.version(),
    async openElement() {
      const page = await newPage();
      await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body: HOST }));
      await page.addInitScript(catchWasmMemory);
      await page.goto(`${server.url}host.html`);
      const game = await page.evaluateHandle(findGame);
      await game.evaluate((game) => game.ready);
      return { page, game };
    },
    async openBareCanvas() {
      const page = await newPage();
      await page.evaluate(showBareCanvas);
      return page;
    },
    /**
     * @param {() => Promise<unknown>} work
     * @returns {Promise<TraceEvent[]>} Of every page, in order of time.
     */
    async trace(work) {
      const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
      await browser.startTracing(undefined, { categories });
      await work();
      const { traceEvents } = JSON.parse(`${await browser.stopTracing()}`);
      return /** @type {TraceEvent[]} */ (traceEvents).sort((a, b) => a.ts - b.ts);
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}
