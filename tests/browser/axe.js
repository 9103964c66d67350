import axe from "axe-core";
import { expect } from "./support.js";

/** @param within A selector, if only a part of the page is to be checked. */
export async function expectAccessible(page, { message, within } = {}) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const faults = await page.evaluate(async (within) => {
    // Every rule runs. Describing each node that passed, and sending that here, would take longer than they do.
    const { violations } = await window.axe.run(within ?? document, { resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  }, within);
  expect(faults, message).toEqual([]);
}
