import { expect, test, WALL } from "./support.js";

const UNCHORDED = ["##F###", "##1###"];
const CHORDED = ["#2F2##", "#111##"];

/** Plays steps such as "+left -left", where + presses and - releases. */
async function buttons(page, steps) {
  for (const step of steps.split(" ")) {
    const [action, name] = [step[0] === "+" ? "down" : "up", step.slice(1)];
    await (/^[A-Z]/.test(name) ? page.keyboard[action](name) : page.mouse[action]({ button: name }));
  }
}

const lastRows = async (player) => (await player.cells()).slice(2);

test.beforeEach(async ({ player }) => {
  await player.host(`layout="${WALL}" click-chord="false"`);
  await player.call("reveal", 3, 2);
});

test("every way to chord does, and only with enough flags", async ({ page, player }) => {
  for (const steps of [
    "+left +right -left -right",
    "+right +left -right -left",
    "+middle -middle",
    "+Shift +left -left -Shift",
  ]) {
    await player.play([["newGame"], ["reveal", 3, 2]]);
    await player.hover(3, 2);
    await buttons(page, steps);
    expect(await lastRows(player), steps).toEqual(["######", "##1###"]);
    await player.call("toggleFlag", 2, 2);
    await buttons(page, steps);
    expect(await lastRows(player), steps).toEqual(CHORDED);
  }
});

test("the 1.5 click flags on the press and chords, and its last release does nothing", async ({ page, player }) => {
  await player.hover(2, 2);
  await buttons(page, "+right");
  expect(await lastRows(player)).toEqual(UNCHORDED);
  await player.hover(3, 2);
  await buttons(page, "+left -right");
  await player.hover(1, 2);
  await buttons(page, "-left");
  expect(await lastRows(player)).toEqual(CHORDED);
  expect((await player.state()).status).toBe("playing");
});

test("a plain click chords only with the setting on", async ({ player }) => {
  await player.call("toggleFlag", 2, 2);
  await player.click(3, 2);
  expect(await lastRows(player)).toEqual(UNCHORDED);
  await player.call("removeAttribute", "click-chord");
  await player.click(3, 2);
  expect(await lastRows(player)).toEqual(CHORDED);
});

test("Ctrl+click is one flag, with or without a context menu", async ({ page, player }) => {
  await player.hover(2, 2);
  await buttons(page, "+Control +left -left");
  await player.hover(1, 2);
  await buttons(page, "+right -right -Control");
  expect(await player.state()).toMatchObject({ flags: 2, opened: 1 });
});

test("the left button opens the cell under its release, and none off the board", async ({ page, player }) => {
  await player.hover(0, 2);
  await buttons(page, "+left");
  await page.mouse.move(1, 1);
  await buttons(page, "-left");
  await player.hover(0, 2);
  await buttons(page, "+left");
  await player.hover(0, 1);
  await buttons(page, "-left");
  expect(await player.state()).toMatchObject({ status: "playing", opened: 2 });
  expect((await player.cells())[0]).toBe("#2####");
});

test("held cells look pressed, until the window loses the focus", async ({ page, player }) => {
  const looks = async () => [`${await player.pixels(1, 4)}`, `${await player.pixels(0, 5)}`];
  const [raised] = await looks();
  const isPressed = async () => (await looks()).map((look) => look !== raised);
  await player.hover(1, 4);
  await buttons(page, "+left");
  expect(await isPressed()).toEqual([true, false]);
  await buttons(page, "+right");
  expect(await isPressed()).toEqual([true, true]);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  expect(await isPressed()).toEqual([false, false]);
  await buttons(page, "-right -left");
  expect(await player.state()).toMatchObject({ flags: 0, opened: 1 });
});

test("no order of three buttons leaves the mouse stuck @long", async ({ page, player }) => {
  const orders = ["left right middle", "right middle left", "middle left right", "left middle right"];
  for (const [down, up] of orders.flatMap((down) => orders.map((up) => [down, up]))) {
    await player.play([["newGame"], ["reveal", 3, 2]]);
    await player.hover(3, 2);
    await buttons(page, `${down.replace(/\w+/g, "+$&")} ${up.replace(/\w+/g, "-$&")}`);
    await player.click(0, 1);
    expect((await player.cells())[0], `${down}, then ${up}`).toBe("#2####");
  }
});
