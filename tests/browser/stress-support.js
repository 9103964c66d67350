// A browser profile in which a seed decides everything. STRESS=INPUTS:SEED sets the run.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { serve } from "../../scripts/serve.js";
import { pinned } from "./challenge-support.js";
import { expect, Player } from "./support.js";

export const [INPUTS, SEED = 1] = (process.env.STRESS ?? "3000").split(":").map(Number);
/** Such a run prints what it sent, and is made twice, to check that its seed repeats it. */
export const isThorough = Boolean(process.env.STRESS);

/** `stress-NAME.js`, as a script that defines the global NAME. */
async function scriptOf(name) {
  const input = fileURLToPath(new URL(`stress-${name}.js`, import.meta.url));
  const { output } = await build({ input, output: { format: "iife", name }, write: false });
  return `${output[0].code}; globalThis.${name} = ${name};`;
}

/** Serves a copy of the site whose `import()` the stage can watch. Routing every script instead is far slower. */
async function serveWatchedSite() {
  const folder = mkdtempSync(join(tmpdir(), "minesweeper-"));
  cpSync(new URL("../../dist", import.meta.url), folder, { recursive: true });
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".js"))) {
    const file = join(folder, name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(/\bimport\(/g, "stage.load("));
  }
  const { url, close } = await serve({ folder, base: "/games/minesweeper/" });
  return { url, close: () => close().then(() => rmSync(folder, { recursive: true })) };
}

class Tab extends Player {
  /** Frames come only as the clock is moved on. */
  painted() {
    return this.theatre.pass(32);
  }
}

export class Theatre {
  /** What was thrown or logged as an error. A panic is logged, in a worker too. */
  faults = [];
  #tabsOpened = 0;
  #front;

  static async open(browser) {
    const site = await serveWatchedSite();
    const context = await browser.newContext({ baseURL: site.url });
    context.on("close", site.close);
    const theatre = Object.assign(new Theatre(), { context });
    context.on("weberror", (fault) => theatre.faults.push(fault.error().stack));
    context.on("console", (message) => message.type() === "error" && theatre.faults.push(message.text()));
    await context.addInitScript(await scriptOf("stage"));
    await context.addInitScript((link) => (globalThis.CHALLENGE = link), pinned("table"));
    await context.exposeFunction("passTime", (ms) => theatre.pass(ms));
    // Without ever running, or its frames would fall at other moments in each run.
    await context.clock.pauseAt(3_600_000);
    return theatre;
  }

  /** @param script The name of one to run in each of the tab's documents. */
  async openTab(script, address) {
    const page = await this.context.newPage();
    await this.bringToFront(page);
    const seed = SEED * 2 ** 20 + this.#tabsOpened++ * 2 ** 8;
    await page.addInitScript(`stage.seedRandomness(${seed}); ${await scriptOf(script)}`);
    const tab = Object.assign(new Tab(page), { theatre: this });
    await tab.open(address);
    await tab.painted();
    return tab;
  }

  bringToFront(page) {
    this.#front = page;
    return page.bringToFront();
  }

  settle() {
    const settle = (page) => page.evaluate((isInFront) => globalThis.stage.settle(isInFront), page === this.#front);
    return Promise.all(this.context.pages().map(settle));
  }

  async pass(ms) {
    await this.settle();
    await this.context.clock.runFor(ms);
    await this.settle();
  }

  close() {
    return this.context.close();
  }
}

/** Shows only the steps up to the first that differs. */
export function expectSameRun(again, first) {
  const parting = again.findIndex((step, index) => `${step}` !== `${first[index]}`);
  const near = (trace) => trace.slice(Math.max(0, parting - 5), parting + 1);
  expect(near(again), `step ${parting} of the same seed`).toEqual(near(first));
  expect(again).toHaveLength(first.length);
}

export function tally(names) {
  const counts = {};
  for (const name of names.toSorted()) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}
