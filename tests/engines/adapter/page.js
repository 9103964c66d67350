// As much of Playwright's `Page` as the shared specs use.

import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "@playwright/test";
import { until } from "./expect.js";
import { listen } from "./in-page.js";
import { Locator, Scope } from "./locator.js";

const BUTTONS = { left: 0, middle: 1, right: 2 };
/** Longer than any engine waits for the second half of a double click. */
const APART_MS = 600;

const moveTo = (x, y) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 });

/** A call of a function, as text. */
const callOf = (work, argument) => `(${work})(${JSON.stringify(argument) ?? ""})`;

/** Runs in the page. In these engines a stack lacks the message, and only the stack says where a wasm trap was. */
const asFailure = (error) => ({ failure: [String(error), error?.stack].join("\n").trim() });

export class Page extends Scope {
  #context;
  #onError = () => {};
  #handles = 0;
  #lastClick = { x: -Infinity, y: -Infinity };

  constructor(context, send) {
    super();
    this.#context = context;
    this.send = send;
  }

  context() {
    return this.#context;
  }

  locate(step) {
    return new Locator(this, [step]);
  }

  /** Evaluates an expression, and collects the errors that the page has thrown since the last. */
  async run(expression) {
    const source = `(async () => {
      (${listen})();
      const outcome = await (async () => ${expression})().then((value) => ({ value }), ${asFailure});
      return JSON.stringify({ ...outcome, errors: heard.errors.splice(0) });
    })()`;
    // Firefox would run it in a sandbox, whose globals are not the page's.
    const answer = await this.send("execute/sync", { script: "return window.eval(arguments[0])", args: [source] });
    const { value, failure, errors } = JSON.parse(answer);
    for (const message of errors) this.#onError({ message });
    if (failure) throw new Error(failure);
    return value;
  }

  evaluate(work, argument) {
    return this.run(callOf(work, argument));
  }

  async evaluateHandle(work) {
    const name = `window.handle${this.#handles++}`;
    await this.run(`void (${name} = await ${callOf(work)})`);
    return { evaluate: (work) => this.run(`(${work})(${name})`) };
  }

  waitForFunction(work) {
    return until(() => this.evaluate(work), `${work}`);
  }

  on(type, listener) {
    if (type !== "pageerror") throw new Error(`The adapter has no "${type}" event`);
    this.#onError = listener;
  }

  /** Collects the last errors of the document, which is about to go. */
  #hear() {
    return this.run("null");
  }

  async goto(address) {
    await this.#hear();
    await this.send("url", { url: new URL(address, this.#context.address).href });
  }

  /** Firefox's "refresh" command is a forced reload, which goes past the service worker. */
  async reload() {
    await this.run("[(window.isOld = true), setTimeout(() => location.reload())]");
    await this.#newDocument();
  }

  async close() {
    this.#context.pages.delete(this);
    await this.#hear();
    await this.send("window", undefined, "DELETE");
  }

  /** Unlike Playwright's, this and `route` hold for every page of the test. */
  addInitScript(work, argument) {
    this.#context.front.scripts.push(callOf(work, argument));
  }

  /** @param {string} pattern One that ends in a file's name. */
  route(pattern, handle) {
    handle({ fulfill: (answer) => this.#context.front.routes.set(pattern.split("/").at(-1), answer) });
  }

  waitForEvent(type) {
    return { load: () => this.#nextLoad(), download: () => this.#nextDownload() }[type]();
  }

  async #nextLoad() {
    await this.run("window.isOld = true");
    await this.#newDocument();
  }

  async #newDocument() {
    // A script fails if its document goes meanwhile.
    await until(() => this.run(`!window.isOld && document.readyState === "complete"`).catch(() => false), "a load");
  }

  /** The file is read from its link, as WebDriver has no downloads. */
  async #nextDownload() {
    const { href } = await until(() => this.run("heard.downloads.shift()"), "a download");
    const file = test.info().outputPath("download");
    writeFileSync(file, await this.evaluate(async (href) => (await fetch(href)).text(), href));
    return { path: () => file };
  }

  #useMouse(...actions) {
    return this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  mouse = {
    click: async (x, y, { button = "left" } = {}) => {
      // Each of Playwright's clicks is a single one, however soon it follows another in the same spot.
      if (Math.hypot(x - this.#lastClick.x, y - this.#lastClick.y) < 10) await sleep(APART_MS);
      this.#lastClick = { x, y };
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: BUTTONS[button] }));
      return this.#useMouse(moveTo(x, y), ...press);
    },
    move: (x, y) => this.#useMouse(moveTo(x, y)),
    down: () => this.#useMouse({ type: "pointerDown", button: BUTTONS.left }),
    up: () => this.#useMouse({ type: "pointerUp", button: BUTTONS.left }),
  };
}
