// examples/minimal, on what a plain `wasm-pack build --target web` writes. `npm test` runs that command first.

import { serve } from "../../scripts/serve.js";
import { ROOT } from "../../scripts/setup/run.js";
import { expect, test } from "./support.js";

const CELL = 40;

test("the example draws a 9 x 9 board, plays it to its end and starts again", async ({ page, player }) => {
  const site = await serve({ folder: ROOT });
  await page.goto(`${site.url}examples/minimal/`);
  await expect(page.getByRole("status")).toHaveText("Click a cell.");
  await site.close();
  const canvas = player.page.locator("canvas");
  const click = (cell) =>
    canvas.click({ position: { x: (cell % 9) * CELL + 20, y: Math.floor(cell / 9) * CELL + 20 } });
  /** `#` for each cell whose corner has a covered cell's colour. */
  const seen = () =>
    canvas.evaluate((canvas, size) => {
      const red = (cell) =>
        canvas.getContext("2d").getImageData((cell % 9) * size + 3, Math.floor(cell / 9) * size + 3, 1, 1).data[0];
      return Array.from({ length: 81 }, (_, cell) => (red(cell) === 0x9d ? "#" : ".")).join("");
    }, CELL);

  expect(await seen()).toBe("#".repeat(81));
  await click(9 * 2 + 6);
  expect((await seen()).slice(9 * 2 + 5, 9 * 2 + 8)).toBe("...");
  while (!/play again/.test(await page.getByRole("status").textContent())) await click((await seen()).indexOf("#"));
  await click(0);
  expect(await seen()).toBe("#".repeat(81));
});
