import { expect, test, WALL } from "./support.js";

const AROUND = { before: '<input id="host">', after: '<div style="height: 300vh"></div>' };

test("keys move the cursor and never the page", async ({ page, player }) => {
  await player.host('level="expert"', AROUND);
  await player.grid.focus();
  for (const [key, row, col] of [
    ["ArrowUp", 1, 1],
    ["ArrowDown", 2, 1],
    ["ArrowRight", 2, 2],
    ["End", 2, 30],
    ["ArrowLeft", 2, 29],
    ["PageDown", 12, 29],
    ["PageDown", 16, 29],
    ["Home", 16, 1],
    ["PageUp", 6, 1],
    ["Control+End", 16, 30],
    ["Space", 16, 30],
  ]) {
    await player.press(key);
    expect(await player.cursor(), key).toContain(`Row ${row}, column ${col}:`);
  }
  expect((await player.cells())[15][29]).toBe("0");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the game takes no focus uninvited, and no key without it", async ({ page, player }) => {
  await player.host(`layout="${WALL}"`, AROUND);
  await page.locator("#host").focus();
  await player.play([["newGame"], ["reveal", 0, 0], ["pause"], ["resume"]]);
  const before = await player.state();
  await player.press("f", "u", "p", "F2", "Enter");
  await expect(page.locator("#host")).toHaveValue("fup");
  expect(await player.state()).toEqual(before);
});

test("the board is one tab stop", async ({ page, player }) => {
  await player.host('rows="99" cols="99"');
  await player.press("Tab");
  await expect(player.grid).toBeFocused();
  await player.press("Tab");
  await expect(page.getByRole("button", { name: "New game" })).toBeFocused();
});

test("on a first visit, the first Tab reaches the board", async ({ player }) => {
  await player.open();
  await player.press("Tab");
  await expect(player.grid).toBeFocused();
});

test("a double press of Space on the winning cell leaves the result, and a later one deals", async ({
  page,
  player,
}) => {
  await player.open("?layout=..*");
  await player.call("focus");
  // With set times, so that a slow machine makes a double press too.
  const session = await page.context().newCDPSession(page);
  const pressAt = async (timestamp) => {
    for (const type of ["keyDown", "keyUp"])
      await session.send("Input.dispatchKeyEvent", { type, key: " ", code: "Space", timestamp });
    return (await player.state()).status;
  };
  const now = Date.now() / 1000;
  expect([await pressAt(now), await pressAt(now + 0.2), await pressAt(now + 0.8)]).toEqual(["won", "won", "ready"]);
});

test("the shortcuts hint, show odds, undo, pause and start again", async ({ player }) => {
  await player.host(`layout="${WALL}"`);
  await player.grid.focus();
  await player.press("Enter", "h");
  await expect(player.message).toContainText("Look at");
  await player.press("o");
  await expect(player.element).toHaveAttribute("odds");
  await player.press("End", "f", "u", "p", "Enter");
  await expect(player.message).toContainText("Paused");
  expect((await player.cells())[0]).toBe("02####");
  await player.press("F2");
  expect((await player.state()).status).toBe("ready");
});

test("Resume hands the keyboard back to the board", async ({ page, player }) => {
  await player.host(`layout="${WALL}"`);
  await player.play([["reveal", 0, 0], ["pause"]]);
  await page.getByRole("button", { name: "Resume" }).press("Enter");
  await expect(player.grid).toBeFocused();
});

test("a cursor that was panned out of view comes back before a key plays there", async ({ player }) => {
  await player.host('rows="255" cols="255"');
  await player.grid.focus();
  await player.grid.evaluate((grid) => grid.scrollTo(2000, 2000));
  await expect(player.grid.getByRole("gridcell", { name: "Row 110, column 110:" })).toBeAttached();
  expect(await player.cursor()).toBe("Row 1, column 1: covered.");
  await player.press("Enter");
  expect(await player.sees(0, 0)).toBe(true);
  expect((await player.state()).status).toBe("ready");
  await player.press("f");
  expect(await player.cursor()).toBe("Row 1, column 1: flagged.");
});

test("the keys that the game uses never reach the host's shortcuts", async ({ page, player }) => {
  await player.host(`layout="${WALL}"`);
  const heard = await page.evaluateHandle(() => {
    const heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, ({ key }) => heard.push(key));
    return heard;
  });
  await player.grid.focus();
  await player.press("ArrowDown", "g", ..."f 1 1", "Enter", "Escape", "x");
  expect([(await player.cells())[0], await heard.jsonValue()]).toEqual(["F#####", ["x", "x", "x"]]);
});

test("on a Russian layout the key that flags on the board flags in a typed move", async ({ page, player }) => {
  await player.host(`layout="${WALL}"`);
  await player.grid.press("g");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyF", key: "а", text: "а" });
  await player.press(..." 1 3", "Enter");
  expect((await player.cells())[0]).toBe("##F###");
});

test("typed moves take either width, and a bad one gets the range", async ({ page, player }) => {
  await player.host(`layout="${WALL}"`);
  await player.grid.press("g");
  const field = page.getByRole("textbox");
  await expect(field).toBeFocused();
  await expect(field).toHaveValue("");
  const type = (text) => field.fill(text).then(() => player.press("Enter"));
  for (const bad of ["", "0 1", "5 1", "1 7", "1", "1 2 3", "-1 2", "1.5 2", "x"]) {
    await type(bad);
    await expect(page.getByRole("alert")).toHaveText("Type a row from 1 to 4 and a column from 1 to 6.");
  }
  expect((await player.state()).status).toBe("ready");
  for (const good of [" 1, 2 ", "Ｆ１　３", "１，４", "g 4 6"]) await type(good);
  expect((await player.cells())[0]).toBe("#2F2##");
  await expect(player.grid).toBeFocused();
  expect(await player.cursor()).toBe("Row 4, column 6: covered.");
});

test("in a pause, Hint resumes and hints, and the odds are not on offer", async ({ page, player }) => {
  await player.open(`?layout=${WALL}`);
  await player.play([["reveal", 0, 0], ["pause"], ["focus"]]);
  await player.press("o");
  await page.locator(".menu-button").click();
  await expect(page.getByRole("dialog")).toContainText("Resume");
  await expect(page.getByRole("dialog")).not.toContainText("odds");
  await player.press("Escape");
  expect((await player.summary()).assisted).toBe(false);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(player.message).toContainText("Look at");
  await expect(player.element).toHaveJSProperty("paused", false);
});
