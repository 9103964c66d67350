// The reader of pictures on our own themes.

import { loadImage } from "@napi-rs/canvas";
import init, { read_picture } from "../../dist/picture.js";
import { pixelsOf, scaled } from "../../scripts/pictures/board.js";
import { expect, longUnless, PHONE, test } from "./support.js";

/** It has every number. The first cell of its last row floods, and the rest are opened one by one. */
const LAYOUT = [
  "***.***.*",
  "*.*.*.*..",
  "***.**...",
  ".......**",
  "***.**.*.",
  "*.*.*....",
  "....*...*",
  ".........",
  "......*.*",
];
const OPENED = [
  [8, 0],
  [1, 1],
  [1, 5],
  [5, 1],
  [1, 3],
  [1, 7],
  [3, 1],
  [3, 3],
  [3, 4],
  [2, 3],
];

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(() => {
    test.use(options);
    test(`each of our themes is read exactly on a ${screen}${longUnless(screen === "desktop")}`, async ({ player }) => {
      await init();
      await player.host(`layout="${LAYOUT.join("/")}"`);
      await player.play([...OPENED.map((cell) => ["reveal", ...cell]), ["toggleFlag", 0, 0], ["toggleFlag", 4, 2]]);
      const cells = await player.cells();
      expect([...new Set(cells.join(""))].sort().join("")).toBe("#012345678F");
      for (const theme of ["light", "dark", "classic", "contrast"]) {
        for (const dims of [false, true]) {
          await player.element.evaluate(
            (game, [theme, dims]) => {
              game.setAttribute("theme", theme);
              game.toggleAttribute("dim-finished", dims);
            },
            [theme, dims],
          );
          await player.painted();
          const picture = scaled(await loadImage(await player.page.screenshot()), 1);
          expect(read_picture(pixelsOf(picture)), theme).toMatchObject({ cells, cut: [], doubtful: [] });
        }
      }
    });
  });
}
