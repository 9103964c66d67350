// The installed app takes what other apps share. Only Chromium has share targets.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { controlled, test } from "./offline-support.js";
import { goTo } from "./page-support.js";
import { screenshotOf, verdict } from "./picture-support.js";
import { expect } from "./support.js";

test("offline, what another app shares is answered, once", async ({ page, player, site }) => {
  await player.open();
  await controlled(page);
  const picture = await screenshotOf(page);
  const { share_target: target } = JSON.parse(readFileSync(join(site.folder, "app-de.webmanifest"), "utf8"));
  /** As the system posts it. */
  const share = ([{ action, method, enctype, params }, content]) => {
    const form = Object.assign(document.createElement("form"), { action, method, enctype });
    const field = document.createElement("input");
    if (Array.isArray(content)) {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(content)], "shot.png", { type: "image/png" }));
      Object.assign(field, { type: "file", name: params.files[0].name, files: transfer.files });
    } else Object.assign(field, { name: params.text, value: content });
    form.append(field);
    document.body.append(form);
    form.submit();
  };
  await site.close();
  for (const [content, answer] of [
    [[...picture], /^Yes: row 3/],
    ["#1##", "No safe move in this position."],
  ]) {
    await page.evaluate(share, [target, content]);
    await expect(verdict(page)).toHaveText(answer);
  }
  await goTo(page, "analyse/shared");
  await expect(page).toHaveURL(/#analyse$/);
  expect(await page.evaluate(async () => (await (await caches.open("minesweeper-shared")).keys()).length)).toBe(0);
});
