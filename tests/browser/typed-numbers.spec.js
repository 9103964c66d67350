// Numbers as people type them, in fields, attributes and addresses.

import { goTo } from "./page-support.js";
import { expect, test } from "./support.js";

test("a custom board takes 1.000 as a thousand, and refuses 1.5", async ({ page, player }) => {
  await player.open("?lang=de");
  await page.locator(".choice-button").click();
  await page.locator(".chooser [value=custom]").check();
  const field = (name) => page.locator(`.chooser [name=${name}]`);
  for (const [name, value] of Object.entries({ rows: "100", cols: "100", mines: "1.5" })) await field(name).fill(value);
  await field("mines").press("Enter");
  await expect(page.locator("#custom-problem")).toContainText("ganze Zahl");
  await field("mines").fill("1.000");
  await field("mines").press("Enter");
  await expect.poll(async () => (await player.state()).mines).toBe(1000);
});

test("so does an address", async ({ player }) => {
  await player.open("embed.html?rows=100&cols=100&mines=1.000");
  expect((await player.state()).mines).toBe(1000);
});

test("the editor refuses what is not a whole number", async ({ page, player }) => {
  await player.open();
  await goTo(page, "analyse/editor?position=%23%23/11");
  const fields = page.locator(".editor-fields");
  for (const [label, wrong, right] of [
    ["Rows", "1.0", "2"],
    ["Mines in all", "1.5", "1"],
  ]) {
    const field = fields.getByLabel(label);
    await field.fill(wrong);
    await field.blur();
    await expect(fields.getByRole("alert")).toContainText("whole number");
    await field.fill(right);
    await field.blur();
    await expect(fields.getByRole("alert")).toBeEmpty();
  }
});
