import { marksOf, textsOf, traceText } from "./drawing.js";
import { button, choose, kindShown, pick } from "./page-support.js";
import { expect, holdWorkers, PHONE, test } from "./support.js";

/** Too much for one frame, so it is dealt in the worker. */
const SLOW_DEAL = "?rows=255&cols=255&mines=18000&seed=1&no-guess";
/** Every opening ends in a guess here. */
const NO_BOARD = "?rows=2&cols=2&mines=2&first-click=safe&no-guess";
/** With the bottom row open, 1 2 1 proves the mines by a pair of clues. */
const ONE_TWO_ONE = ".*.*./...../.....";

/** Opens a lattice of numbers that all lean on each other, so that counting outlasts a frame. */
async function openTangle(player, side) {
  await player.open();
  await player.element.evaluate(async (game, side) => {
    let random = 1;
    const isClue = (row, col) => row % 2 === 1 && col % 2 === 1;
    const isMine = (row, col) => !isClue(row, col) && (random = (random * 48271) % 2147483647) % 100 < 45;
    const indices = [...Array(side).keys()];
    await game.newGame({ layout: indices.map((row) => indices.map((col) => (isMine(row, col) ? "*" : ".")).join("")) });
    for (const row of indices) for (const col of indices) if (isClue(row, col)) await game.reveal(row, col);
  }, side);
}

function recordErrors(player) {
  return player.element.evaluateHandle((game) => {
    const codes = [];
    game.addEventListener("game-error", ({ detail }) => codes.push(detail.code));
    return codes;
  });
}

test.describe("no-guess boards", () => {
  for (const [query, generator] of [
    ["", "uniform"],
    ["?seed=1", "classic"],
    ["?seed=1&no-guess", "uniform"],
    ["?no-guess=false", "classic"],
  ]) {
    test(`the address "${query}" deals a ${generator} board`, async ({ page, player }) => {
      await player.open(query);
      expect((await player.call("reveal", 4, 4)).generator).toBe(generator);
      await expect(kindShown(page)).toHaveText(generator === "uniform" ? "No guessing" : "Classic");
    });
  }

  test("levels and custom boards keep the kind", async ({ page, player }) => {
    await player.open();
    await button(page, "Expert").click();
    expect(await player.summary()).toMatchObject({ level: "expert", no_guess: true });
    await button(page, "Custom").click();
    await button(page, "Play").click();
    expect((await player.summary()).no_guess).toBe(true);
    await pick(page, "Classic");
    expect(await player.summary()).toMatchObject({ level: "expert", no_guess: false });
    await button(page, "Beginner").click();
    expect(await player.summary()).toMatchObject({ level: "beginner", no_guess: false });
  });

  test("a repaired board says so until the next move", async ({ player }) => {
    await player.open("?rows=16&cols=30&mines=170");
    const { cells } = await player.call("reveal", 8, 15);
    await expect(player.message).toContainText("mines were moved");
    const covered = cells.join("").indexOf("#");
    await player.call("toggleFlag", Math.floor(covered / 30), covered % 30);
    await expect(player.message).not.toContainText("mines were moved");
  });

  test("one mine is not plural", async ({ player }) => {
    await player.open("?rows=2&cols=2&mines=1&first-click=safe");
    await player.click(0, 0);
    await expect(player.message).toContainText("with 1 mine.");
  });

  for (const [offer, outcome] of [
    ["Fewer mines", { mines: 1, no_guess: true }],
    ["Classic board", { mines: 2, no_guess: false }],
  ]) {
    test(`where there is none, "${offer}" is offered`, async ({ page, player }) => {
      await player.open(NO_BOARD);
      const errors = await recordErrors(player);
      const covered = await player.pixels(0, 0);
      await player.click(0, 0);
      expect((await player.state()).status).toBe("ready");
      expect(await errors.jsonValue()).toEqual(["no_board"]);
      expect(await player.pixels(0, 0)).toEqual(covered);
      await button(page, offer).click();
      expect({ ...(await player.state()), ...(await player.summary()) }).toMatchObject(outcome);
    });
  }
});

test.describe("hints", () => {
  test("a protected first click is not a guess", async ({ page, player }) => {
    await player.open();
    await button(page, "Hint").click();
    await expect(player.message).toContainText("This first click is safe");
  });

  test("the numbers come first, then the proof, and the board stays put", async ({ page, player }) => {
    await player.open(`?layout=${ONE_TWO_ONE}`);
    await player.click(2, 0);
    const place = await player.centre(0, 0);
    await button(page, "Hint").click();
    await expect(player.announcement).toContainText(/Look at the \d at row 2/);
    expect([await marksOf(player, 0), await marksOf(player, 1)]).toEqual([
      ["", "", "", "", ""],
      ["", "clue", "clue", "", ""],
    ]);
    while (await button(page, "Next").isEnabled()) await button(page, "Next").click();
    await expect(player.announcement).toContainText("You can open row 1, column 1.");
    await expect(button(page, "Next")).toBeFocused();
    expect(await marksOf(player, 0)).toEqual(["safe corners", "", "", "", ""]);
    expect(await player.centre(0, 0)).toEqual(place);
    while (await button(page, "Back").isEnabled()) await button(page, "Back").click();
    await expect(player.message).toContainText("Look at");
  });

  test("following them wins, and the win says that it had help", async ({ player }) => {
    await player.open("?seed=2&no-guess");
    let { status } = await player.call("reveal", 4, 4);
    while (status === "playing") {
      await player.call("hint");
      const [, row, col] =
        (await player.announcement.textContent()).match(/You can open row (\d+), column (\d+)/) ?? [];
      if (row) ({ status } = await player.call("reveal", row - 1, col - 1));
    }
    await expect(player.message).toContainText(/You won .* with help/);
  });

  test("mines that are flagged already need no step", async ({ player }) => {
    await player.open("?layout=.*..*");
    await player.call("reveal", 0, 0);
    await player.call("reveal", 0, 2);
    await player.call("toggleFlag", 0, 1);
    await player.call("hint");
    await player.call("hint");
    await expect(player.message.getByRole("status")).toHaveText("The boxed 1 already touches its mine. So ✓ is safe.");
    await player.call("toggleFlag", 0, 3);
    await expect(player.message).toContainText("Your flag on the bracketed cell is wrong");
  });

  test("a proven flag counts as a mine, in the words and on the board", async ({ player }) => {
    await player.open("?layout=.*.*..*/.*....*");
    await player.play(
      [
        [0, 0],
        [1, 0],
        [0, 2],
        [1, 2],
        [1, 3],
      ].map((cell) => ["reveal", ...cell]),
    );
    await player.play([["toggleFlag", 0, 1], ["toggleFlag", 1, 1], ["hint"], ["hint"]]);
    await expect(player.message).toContainText("The boxed 3 needs 1 more mine");
    expect((await marksOf(player, 0)).slice(2, 4)).toEqual(["clue", "mine"]);
  });

  for (const [query, cell] of [
    ["?level=expert&no-guess=false", "row 4, column 4"],
    ["?level=expert&no-guess=false&first-click=safe", "row 1, column 1"],
    ["?level=expert", "row 9, column 16"],
  ]) {
    test(`the first hint at "${query}" names ${cell}`, async ({ player }) => {
      await player.open(query);
      await player.play([["hint"]]);
      await expect(player.announcement).toContainText(`Start at ${cell}.`);
      expect((await player.message.textContent()).includes("around a corner")).toBe(query.includes("no-guess=false"));
    });
  }

  test("a start is never a flagged cell", async ({ player }) => {
    await player.open();
    await player.play([["toggleFlag", 4, 4], ["hint"]]);
    await expect(player.announcement).toContainText(/Start at row (?!5, column 5)/);
  });

  for (const [lang, words] of [
    ["en", "So row 1 column 2, row 2 column 1, and row 2 column 2 are mines."],
    ["zh", "所以第1行第2列、第2行第1列和第2行第2列是雷。"],
  ]) {
    test(`a list of cells is punctuated for its language: ${lang}`, async ({ player }) => {
      await player.open(`?layout=.*../**..&lang=${lang}`);
      await player.play([["reveal", 0, 0], ["hint"], ["hint"]]);
      await expect(player.announcement).toContainText(words);
    });
  }

  test("a forced guess comes with its odds", async ({ player }) => {
    await player.open("?layout=*./..");
    await player.call("reveal", 1, 1);
    await player.call("hint");
    await expect(player.message).toContainText(/you have to guess.* 33% likely/);
    await expect(player.message).toContainText("Counting any later guesses, your best chance of winning is 33%.");
  });

  test("where a forced guess is forgiven, no chance of winning is told", async ({ player }) => {
    await player.open("?layout=*./..&guesses=fair");
    await player.play([["reveal", 1, 1], ["hint"]]);
    await expect(player.message).toContainText("Your best bet");
    await expect(player.message).not.toContainText("chance of winning");
  });

  test.describe("on a narrow phone", () => {
    test.use({ ...PHONE, viewport: { width: 320, height: 640 } });
    test("the board scrolls to the hint, and the toolbar fits", async ({ page, player }) => {
      await player.open(`?layout=*${".".repeat(35)}*..*.*`);
      await player.call("reveal", 0, 37);
      await player.call("reveal", 0, 35);
      await player.call("reveal", 0, 20);
      await button(page, "Hint").click();
      await expect(player.message).toContainText("Look at");
      const { x } = await player.centre(0, 37);
      expect(x).toBeLessThan(320);
      expect(await player.element.locator(".toolbar").evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
    });
  });
});

test.describe("odds", () => {
  test("the action toggles the attribute and keeps the game", async ({ page, player }) => {
    await traceText(page);
    await player.open(`?layout=*.../....`);
    await player.click(1, 1);
    const [before, plain] = [await player.state(), await player.pixels(0, 3)];
    await choose(page, "Show odds");
    await expect(player.element).toHaveAttribute("odds");
    expect(await textsOf(player, 0)).toEqual(["20%", "20%", "20%", "0%"]);
    expect((await player.summary()).assisted).toBe(true);
    await button(page, "Hide odds").click();
    expect(await player.pixels(0, 3)).toEqual(plain);
    expect(await player.state()).toEqual(before);
  });

  test("there are none before a protected first click", async ({ player }) => {
    await player.open();
    const plain = await player.pixels(0, 0);
    await player.call("setAttribute", "odds", "");
    expect(await player.pixels(0, 0)).toEqual(plain);
    expect((await player.summary()).assisted).toBe(false);
  });

  test("a position that is too hard says so", async ({ page, player }) => {
    await openTangle(player, 41);
    await choose(page, "Show odds");
    await expect(player.message).toContainText("too tangled", { timeout: 20_000 });
    expect((await player.summary()).assisted).toBe(false);
  });
});

test.describe("after a loss", () => {
  for (const [verdict, layout, first, fatal] of [
    ["A mistake", ".*..*", [0, 0], [0, 1]],
    ["A needless guess", "*../.../...", [1, 0], [0, 0]],
    ["Bad luck", "*./..", [1, 1], [0, 0]],
  ]) {
    test(`the verdict is "${verdict}", and Undo takes the move back`, async ({ page, player }) => {
      await player.open(`?layout=${layout}`);
      const before = await player.call("reveal", ...first);
      await player.click(...fatal);
      await expect(player.message).toContainText(verdict);
      await button(page, "Undo").click();
      expect(await player.state()).toEqual(before);
      expect((await player.summary()).assisted).toBe(true);
      await expect(player.message).not.toContainText(verdict);
    });
  }

  test("the safe cell that the verdict names is marked until the undo", async ({ player }) => {
    await player.open("?layout=*../.../...");
    await player.call("reveal", 1, 0);
    const plain = await player.pixels(0, 2);
    await player.call("reveal", 0, 0);
    expect([await marksOf(player, 0), await marksOf(player, 2)].map((marks) => marks.slice(1))).toEqual([
      ["", "safe"],
      ["", ""],
    ]);
    await player.call("undo");
    expect(await player.pixels(0, 2)).toEqual(plain);
  });
});

test.describe("slow work", () => {
  test("clicks during a deal are kept, and the wait is not on the clock", async ({ page, player }) => {
    const workers = await holdWorkers(page);
    await page.clock.install();
    await player.open(SLOW_DEAL);
    await player.click(1, 1);
    await expect(player.message).toContainText("Finding a board");
    await player.click(18, 40, "right");
    await page.clock.fastForward(600_000);
    await workers.release();
    const { status, cells } = await player.state();
    expect([status, cells[1][1], cells[18][40]]).toEqual(["playing", "0", "F"]);
    expect((await player.summary()).time_ms).toBeLessThan(600_000);
    expect(await workers.counts()).toMatchObject({ started: 1, ended: 1 });
  });

  test("a new game cancels a deal, unless its options are bad", async ({ page, player }) => {
    const workers = await holdWorkers(page);
    await player.open(SLOW_DEAL);
    await player.click(1, 1);
    await player.click(2, 2);
    await player.element.evaluate((game) => void game.newGame({ rows: 0 }).catch(() => {}));
    await expect(player.message).toContainText("Finding a board");
    expect(await workers.counts()).toMatchObject({ started: 1, ended: 0 });
    await button(page, "New game").click();
    expect((await player.state()).status).toBe("ready");
    expect(await workers.counts()).toMatchObject({ started: 1, ended: 1 });
    await expect(player.message).toContainText("to start");
  });

  test("moving the element keeps its worker, and removing it ends it", async ({ page, player }) => {
    const workers = await holdWorkers(page);
    await player.open(SLOW_DEAL);
    await player.click(1, 1);
    await player.element.evaluate((game) => document.body.append(game));
    expect(await workers.counts()).toMatchObject({ started: 1, ended: 0 });
    await player.call("remove");
    expect(await workers.counts()).toMatchObject({ started: 1, ended: 1 });
  });

  test("slow odds block no move, and are dropped when the position changes", async ({ page, player }) => {
    const workers = await holdWorkers(page);
    await openTangle(player, 15);
    await choose(page, "Show odds");
    await expect(player.message).toContainText("Working it out");
    await player.call("undo");
    expect(await workers.counts()).toMatchObject({ started: 2, ended: 1 });
    await player.call("newGame", {});
    const plain = await player.pixels(0, 0);
    await workers.release();
    await expect(player.message).toHaveText("Back to your game");
    expect(await player.pixels(0, 0)).toEqual(plain);
    expect(await workers.counts()).toMatchObject({ started: 2, ended: 2 });
  });

  test("slow odds and hints arrive from the worker", async ({ page, player }) => {
    const workers = await holdWorkers(page);
    await traceText(page);
    await openTangle(player, 15);
    const plain = await player.pixels(0, 0);
    await choose(page, "Show odds");
    await button(page, "Hint").click();
    expect(await player.pixels(0, 0)).toEqual(plain);
    await workers.release();
    await expect(player.message).toContainText("you have to guess");
    const { default: init, probabilities } = await import("../../dist/core.js");
    await init();
    const [chance] = probabilities(await player.state());
    await expect.poll(async () => parseInt((await textsOf(player, 0))[0])).toBe(Math.round(100 * chance));
  });

  test("a slow hint that a move overtakes is never shown", async ({ page, player }) => {
    const workers = await holdWorkers(page);
    await openTangle(player, 15);
    const hint = player.call("hint");
    await expect(player.message).toContainText("Working it out");
    await player.click(0, 0);
    await workers.release();
    await hint;
    await expect(player.message).not.toContainText("you have to guess");
    expect((await player.summary()).assisted).toBe(false);
  });

  const OBSTACLES = {
    "a content security policy": (page) =>
      page.route(/\/\?/, async (route) => {
        const response = await route.fetch();
        const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'";
        await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
      }),
    "no Worker at all": (page) => page.addInitScript(() => delete window.Worker),
  };
  for (const [obstacle, block] of Object.entries(OBSTACLES)) {
    test(`with ${obstacle}, it shows that it is busy and deals the same board`, async ({ page, player }) => {
      await player.open(SLOW_DEAL);
      const inWorker = await player.call("reveal", 1, 1);
      // Otherwise the page would bring back the game that it has just dealt.
      await page.addInitScript(() => localStorage.clear());
      await block(page);
      await player.open(SLOW_DEAL);
      const [shown, state] = await player.element.evaluate(async (game) => {
        const dealt = game.reveal(1, 1);
        await new Promise(requestAnimationFrame);
        return [game.shadowRoot.querySelector("[role=status]").textContent, await dealt];
      });
      expect(shown).toContain("Finding a board");
      expect(state).toEqual(inWorker);
    });
  }
});
