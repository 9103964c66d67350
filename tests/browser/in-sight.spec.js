// Each state of Play and of the element, on small screens and in languages with long words.

import { cardButton, intro, pinned } from "./challenge-support.js";
import { importAnn } from "./coach-support.js";
import { framedPlayer, test } from "./embed-support.js";
import { dropFiles, expectSummary, manyReplays, stallWorkersAfter, wonReplay } from "./import-support.js";
import { expectInSight, findOutOfSight } from "./in-sight.js";
import { clickCell } from "./learn-support.js";
import { blunder, closeDialog, dailyWarning, follow, goTo, showRefusal, solve, view } from "./page-support.js";
import { askAbout, misread } from "./picture-support.js";
import { nameOf, overflowOf, phone } from "./places-support.js";
import { bringIn, dailyResults } from "./results-support.js";
import { expectAnalysed, keyMoments } from "./review-support.js";
import { expect, longUnless, STATES, WALL } from "./support.js";

test.use({ reducedMotion: "reduce", timezoneId: "UTC" });

const PHONES = [phone(320, 568), phone(360, 700), phone(700, 360), phone(844, 390)];
const LANGUAGES = ["en", "de", "ru"];
const WIDE_PUZZLE = ["#############", "1121111111211", "0000000000000"].join("/");

/** Covered rows above a row of ones and some empty ones. */
const shore = (rows, cols) =>
  Array.from({ length: rows }, (_, row) => (row < 3 ? "#" : row > 3 ? "0" : "1").repeat(cols));
const SCREENSHOTS = {
  wide: [shore(16, 30), { width: 1100, height: 720 }],
  tall: [shore(24, 9), { width: 420, height: 1100 }],
};

const command = (player, name) => player.element.locator(`[data-command=${name}]`).last();
const toneOf = (player) => player.message.getAttribute("data-tone");

/** Checks every step of the hint on show, up to a few. */
async function checkSteps(player, what) {
  await expect.poll(() => toneOf(player)).toBe("hint");
  for (let step = 0; step < 3; step++) {
    await expectInSight(player, `${what}, step ${step}`);
    const next = player.element.locator("[data-command=next][aria-disabled=false]");
    if ((await next.count()) === 0) return;
    await next.dispatchEvent("click");
  }
}

/** Flags a cell that only might be a mine, and chords over it, for the longest verdict. */
function loseByChord(player) {
  return player.element.evaluate(async (game) => {
    const { rows, cols } = game.state;
    const near = (row, col) =>
      [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [row + down, col + right])).filter(isCovered);
    const isCovered = ([row, col]) => game.state.cells[row]?.[col] === "#";
    for (let cell = 0; cell < rows * cols && game.state.status === "playing"; cell++) {
      const [row, col] = [Math.floor(cell / cols), cell % cols];
      if (game.state.cells[row][col] !== "1" || near(row, col).length < 2) continue;
      await game.toggleFlag(...near(row, col)[0]);
      await game.chord(row, col);
    }
  });
}

/** The states that the element has by itself. */
async function checkGame(player, level, afterEnding = async () => {}) {
  const check = (what) => expectInSight(player, `${level}: ${what}`);
  await player.call("newGame", { level, guesses: "fair", seed: "sight" });
  await check("a rule before the first click");
  await player.call("reveal", 4, 4);
  await check("in play");
  await command(player, "safe_move").dispatchEvent("click");
  await check("is there a safe move?");
  await player.call("hint");
  await checkSteps(player, `${level}: a hint`);
  await player.call("pause");
  await check("paused");
  await player.call("newGame", { level, guesses: "strict", seed: "sight" });
  await check("a rule, and the way back");
  await player.call("reveal", 4, 4);
  await loseByChord(player);
  await blunder(player);
  await afterEnding();
  await check("lost");
  await player.call("setAttribute", "odds", "");
  await check("the odds after a loss");
  await player.call("removeAttribute", "odds");
  await command(player, "why").dispatchEvent("click");
  await checkSteps(player, `${level}: why?`);
  await player.call("newGame", { level, no_guess: true, seed: "sight" });
  await player.call("reveal", 4, 4);
  await solve(player);
  await afterEnding();
  await check("won");
}

async function checkError(player) {
  await player.call("newGame", { rows: 6, cols: 6, mines: 4, logic: "evil", seed: 1 });
  await player.call("reveal", 3, 3).catch(() => {});
  await expect.poll(() => toneOf(player)).toBe("error");
  await expectInSight(player, "a board that cannot be dealt");
}

async function checkPuzzle(player) {
  await expectInSight(player, "a puzzle");
  await player.call("hint");
  await checkSteps(player, "a puzzle's hint");
  await player.call("reveal", 0, 0);
  await checkSteps(player, "a puzzle's answer");
}

async function checkElement(player, levels) {
  for (const level of levels) await checkGame(player, level);
  await checkError(player);
  await player.call("setAttribute", "position", WIDE_PUZZLE);
  await player.ready();
  await checkPuzzle(player);
}

async function checkPlay({ page, player }, tag) {
  const hasCard = () => expect(page.locator(".card .scores dd").first()).toHaveText(/\d|\p{L}/u);
  const checkDialog = async (opener, what) => {
    await page.locator(opener).last().dispatchEvent("click");
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectInSight(player, what);
    await closeDialog(page);
  };
  await page.clock.setFixedTime(Date.parse("2026-12-25T12:00Z"));
  await player.open(`?lang=${tag}`);
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expectInSight(player, "a first visit");
  await checkDialog(".choice-button", "the chooser");
  for (const level of ["beginner", "expert"]) await checkGame(player, level, hasCard);
  await checkDialog(".card-actions button", "sharing");
  await checkError(player);

  await bringIn(page, { results: dailyResults("2026-12-22", "2026-12-23") }, { figures: true });
  await follow(page, "#daily=2026-12-25");
  await expect(dailyWarning(page)).toBeVisible();
  await expectInSight(player, "the daily board, with a streak at risk");
  await showRefusal(page);
  await expectInSight(player, "a notice before the first click");
  await player.call("reveal", 8, 8);
  await expectInSight(player, "a notice in play");
  await checkDialog(".menu-button", "the menu");
  await player.press("d");
  await expect(page.locator(".pencil[data-held]")).toBeVisible();
  await expectInSight(player, "the pencil");
  await solve(player);
  await expect(page.locator(".card .figure-list")).toBeAttached();
  await showRefusal(page);
  await expectInSight(player, "a won daily board, with figures and a notice");

  await player.open(`?lang=${tag}&position=${encodeURIComponent(WIDE_PUZZLE)}`);
  await checkPuzzle(player);
}

/** Views scroll, so only the parts that are named must be in sight, and nothing may stick out sideways. */
const viewChecker =
  ({ page, player }) =>
  async (what, ...parts) => {
    await player.painted();
    for (const part of parts) await expect(view(page).locator(part).first(), what).toBeInViewport({ ratio: 0.99 });
    const faults = await page.evaluate(findOutOfSight);
    expect(
      faults.filter((fault) => !fault.endsWith("is off the screen")),
      what,
    ).toEqual([]);
    expect(await overflowOf(page), what).toBe(0);
  };

async function checkImport({ page, player }, tag) {
  const check = viewChecker({ page, player });
  await player.open(`?lang=${tag}#you/history/imports`);
  await check("the pickers", ".import-pickers .row");
  await stallWorkersAfter(page, 1);
  const long = "w".repeat(100);
  await dropFiles(page, { 0: wonReplay(99, `Player: ${long}`), [`0${long}`]: "hello", ...manyReplays(60) });
  await expect(view(page).locator(".import-run .note").first()).toContainText("50");
  await check("importing", ".import-run progress", ".import-run button");
  await view(page).locator(".import-run button").click();
  await expectSummary(page, "49 0 1");
  await check("the summary", ".import-run .figures", ".import-run .primary");
  await view(page).locator(".import-list button").click();
  await expectInSight(player, "taking an import out");
  await closeDialog(page);
  await goTo(page, "you/history");
  await view(page).locator(".filters select").first().selectOption(long);
  // The pager stays on top of whatever has yet to be scrolled to.
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await check("a player with a long name", ".history-files");
}

async function checkCoach({ page, player }, tag) {
  const check = viewChecker({ page, player });
  await player.open(`?lang=${tag}`);
  await importAnn(page, 10);
  await expect(view(page).locator(".findings")).toBeVisible();
  await check("the trend", ".trend-answer");
  await page.locator("#compare").selectOption({ index: 1 });
  await view(page).locator(".causes thead").last().scrollIntoViewIfNeeded();
  await check("a comparison");
}

async function checkSpeedLessons({ page, player }, tag) {
  const check = viewChecker({ page, player });
  await player.open(`?lang=${tag}`);
  for (const [id, flag, slip] of [
    ["flag_pays", [0, 2], [0, 3]],
    ["one_and_a_half", [2, 3], [2, 2]],
    ["where_next", [2, 0], [0, 8]],
  ]) {
    await goTo(page, `learn/lesson/${id}`);
    await clickCell(page, flag, "right");
    await clickCell(page, slip);
    await check(id, ".task", ".study-board", ".caption", ".foot");
  }
}

async function checkLogic({ page, player }, tag) {
  const check = viewChecker({ page, player });
  const desk = [".task", ".study-board", ".caption", ".foot"];
  await player.open(`?lang=${tag}#learn`);
  await check("Learn", ".up-next");
  await goTo(page, "learn/pack/cases");
  await check("a pack", ".pack-idea", ".boards a");
  await goTo(page, "learn/pack/one_two/1");
  await check("a board that teaches", ...desk);
  await goTo(page, "learn/pack/cases/20");
  await view(page).locator(".pencil-toggle").click();
  await check("the pencil", ...desk);
  await view(page).locator(".pencil-toggle").click();
  await view(page).locator(".foot .row button").first().click();
  const next = view(page).locator(".stepper button + [aria-disabled=false]");
  do {
    await next.click();
    await check("a hint", ...desk);
  } while ((await next.count()) > 0);
  await goTo(page, "learn/streak");
  await expect(view(page).getByRole("gridcell").first()).toBeAttached();
  await check("a streak", ...desk);
}

async function checkReview({ page, player }, tag) {
  const check = viewChecker({ page, player });
  await player.open(`?lang=${tag}`);
  await player.call("newGame", { level: "expert", seed: "sight" });
  await player.call("reveal", 4, 4);
  await loseByChord(player);
  await blunder(player);
  await page.locator(".card-actions button").nth(1).click();
  await expectAnalysed(page);
  await check("the ending", ".study-board", ".summary", ".timeline", ".transport", ".key-moments li");
  await keyMoments(page).first().click();
  await check("a moment", ".study-board", ".timeline", ".transport");
  await view(page).locator(".ways-on button").last().click();
  await expectInSight(player, "the formats");
  await closeDialog(page);
  await goTo(page, "learn/drills");
  await check("a drill", ".task", ".study-board", ".foot");
}

async function checkRace({ page, player }, tag) {
  const check = viewChecker({ page, player });
  await page.clock.setFixedTime(Date.parse("2026-12-25T12:00Z"));
  await player.open(`?lang=${tag}`);
  await player.play([
    ["newGame", { level: "expert" }],
    ["reveal", 4, 4],
  ]);
  await follow(page, pinned("daily"));
  await expect(intro(page)).toBeVisible();
  await expectInSight(player, "a challenge, and the way back");
  await player.call("reveal", 8, 8);
  await expectInSight(player, "the ghost");
  await player.call("hint");
  await checkSteps(player, "a hint in a race");
  await blunder(player);
  await expect(page.locator(".race-verdict")).toBeAttached();
  await expectInSight(player, "a lost race");
  await cardButton(page, 2).click();
  await expect(view(page).locator(".leads li")).not.toHaveCount(0);
  await check("head to head", ".contest-verdict", ".results", ".contest .primary");
  await view(page).locator(".contest .primary").click();
  await page.locator("dialog input").fill("Ш".repeat(20));
  await expectInSight(player, "sending back");
  await goTo(page, "you/friends");
  await check("friends", ".friend-scores", ".challenge-list");
}

async function checkAnswer({ page, player }, tag) {
  const check = viewChecker({ page, player });
  await player.open(`?lang=${tag}#analyse`);
  await check("the invitation", ".invitation .row");
  for (const [shape, [cells, viewport]] of Object.entries(SCREENSHOTS)) {
    await askAbout(page, cells, viewport);
    await check(`a ${shape} picture`, ".verdict", ".study-board");
  }
  await misread(page, { sighting: { doubtful: [[3, 2]] } });
  await check("a doubtful cell", ".verdict", ".study-board", ".remarks");
  await view(page).locator(".actions button").first().click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectInSight(player, "sharing an answer");
  await closeDialog(page);
  await view(page).locator(".remarks button").first().click();
  await check("correcting", ".verdict", ".study-board", ".corrector .tools");
  await view(page).locator(".corrector .row button").last().click();
  await check("marking the board", ".whole-picture", "form .primary");
}

for (const tag of LANGUAGES) {
  for (const screen of [phone(360, 700), phone(700, 360)]) {
    test.describe(`in ${tag} at ${nameOf(screen)} @long`, () => {
      test.use(screen);
      test("an answer and its picture are in sight", ({ page, player }) => checkAnswer({ page, player }, tag));
      test("an import of replays is in sight", ({ page, player }) => checkImport({ page, player }, tag));
      test("the coach is in sight", ({ page, player }) => checkCoach({ page, player }, tag));
      test("the lessons on speed are in sight", ({ page, player }) => checkSpeedLessons({ page, player }, tag));
      test("packs and the streak are in sight", ({ page, player }) => checkLogic({ page, player }, tag));
    });
  }
}

for (const tag of LANGUAGES) {
  /** Russian has the longest words, and these screens the least room. */
  const titleOf = (screen) =>
    `in ${tag} at ${nameOf(screen)}${longUnless(tag === "ru" && screen.viewport.width === 320)}`;

  for (const screen of [...PHONES, { viewport: { width: 1440, height: 900 } }]) {
    test.describe(titleOf(screen), () => {
      test.use(screen);
      test("all of Play is in sight", ({ page, player }) => checkPlay({ page, player }, tag));

      test("a race is in sight", ({ page, player }) => checkRace({ page, player }, tag));

      test("Review and a drill are in sight", ({ page, player }) => checkReview({ page, player }, tag));

      test("all of the element is in sight", async ({ player }) => {
        await player.open(`embed.html?lang=${tag}`);
        await expect(player.element.locator(".frame")).toHaveAttribute("lang", tag);
        await checkElement(player, ["beginner", "expert"]);
      });
    });
  }

  for (const screen of [{ viewport: { width: 1280, height: 800 } }, phone(360, 700), phone(750, 340)]) {
    test.describe(titleOf(screen), () => {
      test.use(screen);

      test("all of the builder's iframe is in sight", async ({ page, player, visit }) => {
        await page.goto(`builder.html#level=intermediate&labels=on&lang=${tag}`);
        await page.getByRole("button", { name: "iframe" }).click();
        const snippet = await page.locator("code").textContent();
        const head = '<meta name="viewport" content="width=device-width, initial-scale=1">';
        await visit(`${head}<article style="max-width: 700px; margin: auto">${snippet}</article>`, { script: false });
        const guest = await framedPlayer(player);
        await expect(guest.element.locator(".frame")).toHaveAttribute("lang", tag);
        await checkElement(guest, ["intermediate"]);
      });
    });
  }
}

test.describe("the check itself", () => {
  test.use(phone(360, 700));

  for (const [fault, css] of Object.entries({
    "is clipped": ".message { height: 12px; min-height: 0 !important; overflow: hidden }",
    "is off the screen": ".toolbar { translate: 0 40px }",
    "lies under": ".stage::after { content: ''; position: absolute; inset: 0 0 -300px; z-index: 5 }",
    "spills out of its button": ".why { width: 10px; white-space: nowrap !important }",
    "nothing shows that": ".aside { max-height: 50px !important } .has-more::after { content: none; position: static }",
    "comes late": ".actions { order: -1; height: 400px }",
  })) {
    test(`finds what ${fault} @long`, async ({ page, player }) => {
      await player.open(`embed.html?layout=${WALL}`);
      await player.play(STATES.lost);
      await expectInSight(player, "as it is");
      await player.element.evaluate((game, css) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(css);
        game.shadowRoot.adoptedStyleSheets.push(sheet);
      }, css);
      await expect.poll(async () => `${await page.evaluate(findOutOfSight)}`).toContain(fault);
    });
  }
});
