// As much of Playwright's `Locator` as the shared specs use.

import { writeFileSync } from "node:fs";
import { test } from "@playwright/test";
import { until } from "./expect.js";
import { aimAt, find } from "./in-page.js";

/** What a page and a locator both offer, through their `locate`. */
export class Scope {
  locator(css) {
    return this.locate({ css });
  }

  getByRole(role, options) {
    return this.locate({ role, ...options });
  }

  getByLabel(name) {
    return this.locate({ name });
  }
}

export class Locator extends Scope {
  #page;
  #steps;

  constructor(page, steps) {
    super();
    [this.#page, this.#steps] = [page, steps];
  }

  locate(step) {
    return new Locator(this.#page, [...this.#steps, step]);
  }

  first() {
    return this.locate({ isFirst: true });
  }

  toString() {
    return JSON.stringify(this.#steps);
  }

  get #found() {
    return `(${find})(${this})`;
  }

  evaluateAll(work, argument) {
    return this.#page.run(`(${work})(${this.#found}, ${JSON.stringify(argument)})`);
  }

  /** Waits until there is exactly one such element. */
  async evaluate(work, argument) {
    const onOne = `async (all, argument) => all.length === 1 && { value: await (${work})(all[0], argument) }`;
    return (await until(() => this.evaluateAll(onOne, argument), `one element at ${this}`)).value;
  }

  boundingBox() {
    return this.evaluate((element) => element.getBoundingClientRect().toJSON());
  }

  async click() {
    const { x, y } = await until(() => this.evaluate(aimAt), `${this} to take a click`);
    await this.#page.mouse.click(x, y);
  }

  async check() {
    if (!(await this.evaluate((box) => box.checked))) await this.click();
  }

  /** By events, as Playwright does it. */
  selectOption(label) {
    return this.evaluate((select, label) => {
      [...select.options].find((option) => option.label === label).selected = true;
      for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
    }, label);
  }

  /** @param file A path, or a `name` and a `buffer`. */
  async setInputFiles(file) {
    const path = file.buffer ? test.info().outputPath(`${crypto.randomUUID()}-${file.name}`) : file;
    if (file.buffer) writeFileSync(path, file.buffer);
    await this.evaluate(() => {});
    const input = await this.#page.send("execute/sync", { script: `return ${this.#found}[0]`, args: [] });
    await this.#page.send(`element/${Object.values(input)[0]}/value`, { text: path });
  }
}
