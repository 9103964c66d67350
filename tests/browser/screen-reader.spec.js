import { expectAccessible } from "./axe.js";
import { expect, longUnless, STATES, test, WALL } from "./support.js";

test("each move is announced, and S reads the neighbours", async ({ player }) => {
  await player.host(`layout="${WALL}"`);
  await player.grid.focus();
  for (const [keys, said] of [
    [["Enter"], "Opened 8 cells. Row 1, column 1: empty."],
    [["Enter"], "No change. Row 1, column 1: empty."],
    [["ArrowRight", "ArrowRight", "f"], "Row 1, column 3: flagged. Mines left: 2"],
    [["ArrowLeft", "s"], "Around it: 1 flagged, 1 covered. Left: empty. Right: flagged."],
    [["u"], "Move taken back."],
  ]) {
    await player.press(...keys);
    await expect(player.announcement).toContainText(said);
  }
});

test("a move is announced after its frame, and a second move in that frame is not lost", async ({ player }) => {
  await player.host(`layout="${WALL}"`);
  const saidInFrame = await player.element.evaluate(async (game) => {
    await game.toggleFlag(0, 2);
    await game.reveal(0, 1);
    await new Promise(requestAnimationFrame);
    return game.shadowRoot.querySelector("[aria-live=polite]").textContent;
  });
  expect(saidInFrame).not.toContain("Row 1");
  await expect(player.announcement).toHaveText(/column 3: flagged.*column 2: 2/);
});

test("a bare click, as from voice control, opens its cell", async ({ player }) => {
  await player.host(`layout="${WALL}"`);
  await player.grid.getByRole("gridcell", { name: "Row 1, column 2:" }).evaluate((cell) => cell.click());
  expect((await player.cells())[0]).toBe("#2####");
});

test("the largest board has only the cells in view, each over its picture", async ({ player }) => {
  await player.host('rows="255" cols="255"');
  await player.grid.press("Control+End");
  expect(await player.cursor()).toBe("Row 255, column 255: covered.");
  await expect(player.grid).toHaveAttribute("aria-rowcount", "255");
  const [cell, view] = [await player.call("cellRect", 254, 254), await player.grid.boundingBox()];
  const cells = player.grid.locator("[role=gridcell]");
  expect(await cells.count()).toBeLessThan((view.width / cell.width + 2) * (view.height / cell.height + 2));
  const { x, y } = await cells.last().boundingBox();
  expect(Math.hypot(x - cell.x, y - cell.y)).toBeLessThan(1);
  await player.call("newGame", { level: "beginner" });
  expect(await player.cursor()).toBe("Row 9, column 9: covered.");
});

test("the cursor's cell keeps its place in the grid's order when it is panned away", async ({ player }) => {
  await player.host('rows="100" cols="100" style="width: 300px; --mine-max-height: 200px"');
  const indices = (role, name) =>
    player.grid.locator(`[role=${role}]`).evaluateAll((all, name) => all.map((one) => Number(one[name])), name);
  for (const top of [0, 900]) {
    await player.grid.evaluate((grid, top) => grid.scrollTo(500, top), top);
    await expect(player.grid.locator(top ? "#cell-48-30" : "#cell-1-30")).toBeAttached();
    const rows = await indices("row", "ariaRowIndex");
    expect(rows).toEqual([...new Set(rows)].sort((a, b) => a - b));
    expect(await player.cursor()).toBe("Row 1, column 1: covered.");
  }
});

test("nothing of the board can be read while paused", async ({ player }) => {
  await player.host(`layout="${WALL}" odds`);
  await player.play([["reveal", 0, 1], ["hint"], ["pause"]]);
  const expectNoLeak = async () => {
    await player.painted();
    expect(await player.element.ariaSnapshot()).not.toMatch(/column \d+: \d|empty|chance|Look at/);
  };
  await expectNoLeak();
  await player.grid.press("s");
  await expectNoLeak();
});

for (const theme of ["light", "dark", "classic", "contrast"]) {
  test(`axe finds nothing in the ${theme} theme, in any state${longUnless(theme === "classic")}`, async ({
    page,
    player,
  }) => {
    await player.host(`layout="${WALL}" theme="${theme}"`);
    const expectClean = async (state) => {
      await player.painted();
      await expectAccessible(page, { message: state, within: "mine-sweeper" });
    };
    for (const [state, calls] of Object.entries({ ...STATES, hint: [["reveal", 0, 0], ["hint"]] })) {
      await player.play([["newGame"], ...calls]);
      await expectClean(state);
    }
    await player.call("setAttribute", "hold-time", "x");
    await page.getByRole("textbox").press("Enter");
    await expectClean("errors");
  });
}

test("a flag too many is not announced as a negative count of mines", async ({ player }) => {
  await player.open("?layout=*...");
  await player.click(0, 0, "right");
  await player.click(0, 1, "right");
  await expect(player.announcement).toContainText("There is 1 flag more than there are mines.");
});
