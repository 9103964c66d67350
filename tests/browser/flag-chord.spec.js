import { expect, PHONE, test, WALL } from "./support.js";

const FLAGGED = ["02F###", "03F###", "02F###", "01####"];

async function open(player, attributes = "") {
  await player.host(`layout="${WALL}" flag-chord ${attributes}`);
  await player.call("reveal", 0, 0);
  expect(await player.summary()).toMatchObject({ assisted: false, flagged: false });
}

async function expectFlags(player) {
  await expect.poll(() => player.cells()).toEqual(FLAGGED);
  expect(await player.summary()).toMatchObject({ assisted: true, flagged: true, clicks: 2 });
}

const swap = (player) => player.element.getByRole("button", { name: "Tap to flag" }).dispatchEvent("click");

for (const clickChord of ["on", "off"]) {
  test(`a click on a number flags its mines, with click-chord ${clickChord}`, async ({ player }) => {
    await open(player, `click-chord="${clickChord}"`);
    await player.click(1, 1);
    await expectFlags(player);
    await player.call("undo");
    expect((await player.cells()).join()).not.toContain("F");
  });
}

test("Enter does too", async ({ player }) => {
  await open(player);
  await player.grid.focus();
  await player.press("ArrowDown", "ArrowRight", "Enter");
  await expectFlags(player);
});

test.describe("while taps flag", () => {
  test.use(PHONE);

  for (const press of ["tap", "click"]) {
    test(`a ${press} does too`, async ({ player, fingers }) => {
      await open(player);
      await swap(player);
      await (press === "tap" ? fingers.tap(await player.centre(1, 1)) : player.click(1, 1));
      await expectFlags(player);
    });
  }
});
