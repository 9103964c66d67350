// The rules for guesses and the grades, as the element plays them.

import { view } from "./page-support.js";
import { unfold } from "./review-support.js";
import { expect, holdWorkers, test } from "./support.js";

/** After the second cell, the first is a coin flip with the third. */
const FORCED = "*..";
/** The same, with a fourth cell that the total proves safe. */
const NEEDLESS = "*...";
/** A count of it is too much for one frame. */
const HUGE = 'rows="255" cols="255" mines="12000" seed="1" guesses="strict"';

const button = (player, name) => player.element.getByRole("button", { name });

test("a forced guess is forgiven and counted, after a reload too", async ({ player }) => {
  await player.host(`layout="${FORCED}" guesses="fair" storage-key="game"`);
  await expect(player.message).toContainText("when you have to guess, you are safe");
  await player.click(0, 1);
  await player.reload();
  await player.click(0, 0);
  expect(await player.cells()).toEqual(["01*"]);
  await expect(player.message).toContainText("1 guess met a mine and was forgiven.");
  expect(await player.summary()).toMatchObject({ guesses: "fair", forgiven: 1, assisted: false });
});

test("a punished guess names the safe cell, and an undo puts the mine back", async ({ player }) => {
  await player.host(`layout="${NEEDLESS}" guesses="strict"`);
  await player.click(0, 1);
  await player.click(0, 2);
  await expect(player.message).toContainText("You could have opened row 1, column 4");
  await button(player, "Undo").click();
  await player.click(0, 3);
  expect(await player.cells()).toEqual(["*100"]);
});

test("the question gets only yes or no, by button and by key, and counts as help", async ({ player }) => {
  await player.host(`layout="${NEEDLESS}" guesses="strict"`);
  await player.click(0, 1);
  const board = await player.pixels(0, 3);
  await button(player, "Is there a safe move?").click();
  await expect(player.message.getByRole("status")).toHaveText("Yes, there is a safe move. Asking counts as help.");
  expect([await player.pixels(0, 3), (await player.summary()).assisted]).toEqual([board, true]);

  await player.call("newGame", { layout: [FORCED], guesses: "fair" });
  await player.click(0, 1);
  await player.press("a");
  await expect(player.message.getByRole("status")).toHaveText("No, there is no safe move. Asking counts as help.");

  await player.call("newGame", { layout: [FORCED] });
  await player.click(0, 1);
  await player.press("a");
  expect((await player.summary()).assisted).toBe(false);
  await expect(button(player, "Is there a safe move?")).toHaveCount(0);
});

test("a loss is judged by the whole chord, and as forced in a sealed region", async ({ player }) => {
  await player.host('layout="*../..."');
  await player.play([
    ["reveal", 0, 1],
    ["toggleFlag", 0, 2],
    ["chord", 0, 1],
  ]);
  await expect(player.message).toContainText("Your risk was 80%");
  await player.call("newGame", { layout: ["*..*.", "...*."] });
  await player.play([1, 6, 2, 7, 0].map((cell) => ["reveal", Math.floor(cell / 5), cell % 5]));
  await expect(player.message).toContainText("Bad luck: nothing elsewhere could ever settle that pocket");
});

test("a ruling that outlasts a frame goes to the worker, and a new game cancels it", async ({ page, player }) => {
  const workers = await holdWorkers(page);
  await player.host(HUGE);
  await player.click(2, 2);
  await expect(player.message).toContainText("Working it out");
  await player.call("newGame");
  expect(await workers.counts()).toMatchObject({ started: 1, ended: 1 });
  await workers.release();
  await player.click(2, 2);
  expect((await player.state()).status).toBe("playing");
  const { cells } = await player.call("reveal", 200, 200);
  expect([cells[200][200], (await workers.counts()).started]).toEqual(["X", 3]);
});

test("a graded board is dealt at the first click, once its download has come", async ({ page, player }) => {
  await page.route("**/full-*.wasm", (route) => route.abort());
  await player.host('logic="evil"');
  await player.click(0, 0);
  await expect(player.message).toContainText("Graded boards could not be loaded");
  await page.unroute("**/full-*.wasm");
  await player.click(0, 0);
  expect((await player.state()).status).toBe("playing");
  const logic = await player.element.evaluate(async (game) => {
    const [core, files] = await Promise.all([import("./core.js"), import("./files.js")]);
    await Promise.all([core.default(), files.default()]);
    return core.grade(files.read_file(await game.save()).layout, 0, 0).logic;
  });
  expect([logic, (await player.summary()).kind]).toEqual(["evil", "evil"]);
});

test("a grade that a size cannot have offers the nearest that works", async ({ player }) => {
  await player.host('rows="4" cols="4" mines="1" logic="evil"');
  await player.click(0, 0);
  await expect(player.message).toContainText("The nearest that works is");
  await button(player, "Play that instead").click();
  await player.click(0, 0);
  expect(await player.state()).toMatchObject({ rows: 4, cols: 4, status: "playing" });
});

test("Review tells of a forgiven guess, and plays on under the rule", async ({ page, player }) => {
  await player.open(`?layout=${FORCED}&guesses=fair`);
  await player.click(0, 1);
  await player.click(0, 0);
  await page.getByRole("button", { name: "Review" }).click();
  const review = view(page);
  await expect(review).toContainText("fair guesses");
  await unfold(page);
  await review.getByRole("button", { name: /^Forced guess/ }).click();
  await expect(review.getByRole("status").first()).toContainText("was forgiven");
  await review.getByRole("button", { name: "Play from here" }).click();
  await expect(review).toHaveCount(0);
  expect((await player.call("reveal", 0, 0)).status).toBe("won");
});
