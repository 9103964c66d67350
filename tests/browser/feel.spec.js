// Effects, sounds, vibration, the classic toolbar and the two aids.

import { goTo } from "./page-support.js";
import { expect, freezeTime, PHONE, STATES, test, WALL } from "./support.js";

async function switchOn(page, name) {
  await goTo(page, "you/settings");
  await page.getByRole("switch", { name, exact: true }).check();
  await goTo(page, "");
}

for (const [reducedMotion, expected] of [
  ["no-preference", ["pulse open", "pulse flag", "pulse blast", "confetti"]],
  ["reduce", []],
]) {
  test(`with motion set to ${reducedMotion}, moves and endings have ${expected.length} effects`, async ({
    page,
    player,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await player.host(`layout="${WALL}"`);
    await player.element.evaluate((game) => {
      window.effects = new Set();
      const note = () =>
        game.shadowRoot.querySelectorAll(".effect").forEach((effect) => {
          if (getComputedStyle(effect).pointerEvents === "none") window.effects.add(effect.className.slice(7));
        });
      new MutationObserver(note).observe(game.shadowRoot, { childList: true, subtree: true });
    });
    for (const call of [...STATES.playing, ["reveal", 1, 2], ["newGame"], ...STATES.won]) {
      await player.call(...call);
      await player.painted();
    }
    expect(await page.evaluate(() => [...window.effects])).toEqual(expected);
    await expect(player.element.locator(".effect")).toHaveCount(0);
  });
}

test("sounds are off until chosen, and then each kind of move has its own", async ({ page, player }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await player.open(`?layout=${WALL}`);
  await player.play([...STATES.won, ["newGame"]]);
  expect([await notes(), requests.filter((url) => url.includes("sounds"))]).toEqual([0, []]);
  await switchOn(page, "Sounds");
  let total = 3;
  for (const [move, count] of [
    [["reveal", 0, 0], 1],
    [["toggleFlag", 0, 2], 1],
    [["reveal", 1, 2], 2],
    [["undo"], 0],
    [["reveal", 0, 5], 3],
    [["reveal", 3, 2], 5],
  ]) {
    await player.call(...move);
    await expect.poll(notes).toBe((total += count));
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("nothing vibrates until that is chosen", async ({ page, player, fingers }) => {
    await page.addInitScript(() => {
      window.buzzes = [];
      navigator.vibrate = (pattern) => window.buzzes.push(pattern);
    });
    await player.open(`?layout=${WALL}`);
    await freezeTime(page);
    const holdAndLose = async () => {
      await player.call("newGame");
      await page.clock.runFor(600);
      await fingers.tap(await player.centre(0, 0));
      await fingers.down(await player.centre(1, 2));
      await page.clock.runFor(300);
      await fingers.up();
      expect((await player.call("reveal", 0, 2)).flags).toBe(1);
      return page.evaluate(() => window.buzzes.splice(0));
    };
    expect(await holdAndLose()).toEqual([]);
    await switchOn(page, "Vibration");
    expect(await holdAndLose()).toEqual([15, 15, 15, 180]);
  });
});

test("the classic theme shows red digits and a face that follows the game", async ({ page, player }) => {
  await player.host('layout="*.*.." theme="classic"');
  const lit = () => player.element.locator(".mines .display path").last().getAttribute("d");
  const strokes = async () => (await lit()).split("M").length - 1;
  const face = () =>
    player.element.locator(".new").evaluate((button) => {
      const shown = [...button.querySelectorAll("svg")].findLast((icon) => getComputedStyle(icon).opacity === "1");
      return shown.firstChild.getAttribute("d");
    });
  await expect(player.element.locator(".mines .display")).toBeVisible();
  // 002, then -01.
  expect(await strokes()).toBe(6 + 6 + 5);
  await player.play([0, 1, 2].map((col) => ["toggleFlag", 0, col]));
  expect(await strokes()).toBe(1 + 6 + 2);
  await expect(player.element.locator(".mines")).toHaveText("Mines left:-1");

  const faces = [await face()];
  await player.hover(0, 4);
  await page.mouse.down();
  await expect.poll(face).not.toBe(faces[0]);
  faces.push(await face());
  await page.mouse.up();
  await expect.poll(face).toBe(faces[0]);
  await player.play([
    ["toggleFlag", 0, 1],
    ["reveal", 0, 1],
  ]);
  faces.push(await face());
  await player.play([["newGame"], ["reveal", 0, 0]]);
  expect(new Set([...faces, await face()]).size).toBe(4);
  const [button, bar] = await Promise.all(
    [".new", ".toolbar"].map((part) => player.element.locator(part).boundingBox()),
  );
  expect(button.x + button.width / 2).toBeCloseTo(bar.x + bar.width / 2, 0);

  await player.call("setAttribute", "theme", "light");
  await expect(player.element.locator(".mines .display")).toBeHidden();
});

test.describe("the aids", () => {
  test.use({ reducedMotion: "reduce" });
  test.beforeEach(async ({ player }) => {
    await player.open(`?layout=${WALL}`);
    await player.call("reveal", 0, 0);
  });

  test("a finished number is dimmed and says so, which is no help", async ({ page, player }) => {
    await player.play([0, 1].map((row) => ["toggleFlag", row, 2]));
    const [bright, unfinished] = [await player.pixels(0, 1), await player.pixels(1, 1)];
    await switchOn(page, "Dim finished numbers");
    expect(await player.pixels(0, 1)).not.toEqual(bright);
    expect(await player.pixels(1, 1)).toEqual(unfinished);
    await expect(player.element.getByRole("gridcell", { name: "finished" })).toHaveAccessibleName(
      "Row 1, column 2: 2, finished.",
    );
    await player.call("toggleFlag", 0, 2);
    expect(await player.pixels(0, 1)).toEqual(bright);
    expect((await player.summary()).assisted).toBe(false);
  });

  test("a click on a number flags its certain mines, and counts as help", async ({ page, player }) => {
    await player.click(1, 1);
    expect((await player.state()).flags).toBe(0);
    await switchOn(page, "Click to flag neighbours");
    expect((await player.summary()).assisted).toBe(false);
    await player.hover(3, 5);
    await player.click(1, 1);
    expect((await player.cells()).map((row) => row[2]).join("")).toBe("FFF#");
    await expect(player.announcement).toContainText("Flagged its neighbours.");
    expect((await player.summary()).assisted).toBe(true);
  });
});
