// feel.spec.js has the phone, where it is offered.

import { expect, test } from "./support.js";

test("a desktop is not offered vibration, though its browser has the function", async ({ page, player }) => {
  await player.open("#you/settings");
  expect(await page.evaluate(() => "vibrate" in navigator)).toBe(true);
  await expect(page.getByLabel("Sounds")).toBeVisible();
  await expect(page.getByLabel("Vibration")).toHaveCount(0);
});
