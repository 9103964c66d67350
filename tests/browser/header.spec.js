// The header's controls fit on every screen, whatever they say.

import { blunder, follow, goTo } from "./page-support.js";
import { boardLink, desktop, nameOf, phone, SCREENS } from "./places-support.js";
import { bringIn, dailyResults } from "./results-support.js";
import { expect, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

/** What is wrong with the header's controls. */
function findHeaderFaults() {
  const isShown = (part) => part.checkVisibility() && getComputedStyle(part).clipPath === "none";
  const controls = [...document.querySelectorAll("header :is(h1, a, button), .menu-button")].filter(isShown);
  const ofGame = document.querySelector("mine-sweeper").shadowRoot.querySelectorAll("canvas, .aside, .toolbar > *");
  const others = [...ofGame, ...document.querySelectorAll(".view-head > *")].filter(isShown);
  const name = (part) => part.textContent.trim() || part.className;
  return controls.flatMap((control, index) => {
    const box = control.getBoundingClientRect();
    const overlaps = (other) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const shared = [
        Math.min(right, box.right) - Math.max(left, box.left),
        Math.min(bottom, box.bottom) - Math.max(top, box.top),
      ];
      return shared.every((length) => length > 0.5);
    };
    const isInside =
      Math.min(box.left, box.top, visualViewport.width - box.right, visualViewport.height - box.bottom) > -0.5;
    const faults = [
      !isInside && "leaves the screen",
      control.matches("a, button") && control.scrollWidth > control.clientWidth + 1 && "is too narrow for its words",
      !control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)) && "is covered",
      ...[...controls.slice(index + 1), ...others].filter(overlaps).map((other) => `overlaps ${name(other)}`),
    ];
    return faults.filter(Boolean).map((fault) => `${name(control)} ${fault}`);
  });
}

for (const screen of [...SCREENS, phone(500, 800), phone(740, 1000), ...[900, 1100, 1240].map(desktop)]) {
  test.describe(`at ${nameOf(screen)}`, () => {
    test.use(screen);

    for (const tag of ["en", "de", "fr", "ru"]) {
      // French has the longest words.
      test(`the header's controls fit in ${tag}, whatever is on the table @long`, async ({ page, player }) => {
        const check = async (what) => {
          await player.painted();
          // The board follows a card that is still growing a frame later.
          await expect.poll(() => page.evaluate(findHeaderFaults), { message: what }).toEqual([]);
        };
        await page.clock.setFixedTime(new Date(2026, 8, 28, 12));
        const { hash } = new URL(await boardLink({ page, player }));
        // A streak of two digits.
        const dates = Array.from({ length: 12 }, (_, index) => `2026-09-${16 + index}`);
        await bringIn(page, { results: dailyResults(...dates) });
        await player.open(`?lang=${tag}`);
        await expect(page.locator(".daily-days")).toHaveText("12");
        await expect(page.locator("html")).toHaveAttribute("lang", tag);
        await check("the first screen");
        for (const options of [
          { level: "intermediate", no_guess: true },
          { level: "intermediate", logic: "medium" },
          { rows: 12, cols: 12, mines: 20, no_guess: true },
        ]) {
          await player.call("newGame", options);
          await check(JSON.stringify(options));
        }
        for (const fragment of [hash, "#daily=2026-09-27", "#daily=2026-09-28"]) {
          await follow(page, fragment);
          await check(fragment);
          await blunder(player);
          await expect(page.locator(".card")).toBeVisible();
          await check(`the end of ${fragment}`);
        }
        for (const address of ["you", "learn/lesson/walls"]) {
          await goTo(page, address);
          await check(address);
        }
      });
    }
  });
}
