import { expect, freezeTime, longUnless, PHONE, STATES, test, WALL } from "./support.js";
import { setHidden } from "./tab-states.js";

const KEPT = `layout="${WALL}" storage-key="game"`;

const STOPS = {
  "a pause": (player, isStopped) => player.call(isStopped ? "pause" : "resume"),
  "a background tab": ({ page }, isStopped) => page.evaluate(setHidden, isStopped),
  "a hidden container": ({ page }, isStopped) =>
    page.locator("main").evaluate((main, hidden) => (main.hidden = hidden), isStopped),
};

for (const [name, stop] of Object.entries(STOPS)) {
  test(`${name} stops the clock and hides the board`, async ({ page, player }) => {
    await player.host(`layout="${WALL}"`);
    await freezeTime(page);
    await player.call("reveal", 0, 1);
    await page.clock.runFor(2000);
    const cover = player.element.locator(".cover");
    await stop(player, true);
    await expect(cover).toHaveJSProperty("hidden", false);
    await page.clock.runFor(60_000);
    await stop(player, false);
    await expect(cover).toHaveJSProperty("hidden", true);
    await page.clock.runFor(1000);
    expect((await player.summary()).time_ms).toBe(3000);
    await expect(player.element.locator(".clock")).toHaveText(/:3$/);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  for (const [name, calls] of Object.entries(STATES)) {
    test(`a game that is ${name} survives settings, rotation and reload${longUnless(/paused|lost/.test(name))}`, async ({
      page,
      player,
    }) => {
      await player.host(KEPT);
      await player.play(calls);
      const [state, message] = [await player.state(), await player.message.textContent()];
      expect(state.status).toBe(name.replace("paused", "playing").split(" ")[0]);
      const settings = {
        theme: "dark",
        lang: "zh",
        labels: "false",
        "question-marks": "",
        "click-chord": "false",
        "hold-time": "500",
      };
      await player.play(Object.entries(settings).map((setting) => ["setAttribute", ...setting]));
      await page.setViewportSize({ width: 760, height: 390 });
      expect(await player.state()).toEqual(state);
      await expect(player.element.locator(".clock")).toHaveText(/\d$/);
      await player.reload();
      expect(await player.state()).toEqual(state);
      await expect(player.message).toHaveText(message);
    });
  }
});

test("a reload keeps the time, and the mines of a game that has not begun", async ({ page, player }) => {
  await page.clock.install();
  await player.host('level="expert" storage-key="game"');
  await player.call("toggleFlag", 0, 0);
  await player.reload();
  expect(await player.call("reveal", 8, 8)).toMatchObject({ status: "playing", mines: 99, flags: 1 });
  await page.clock.fastForward(60_000);
  await player.reload();
  expect((await player.summary()).time_ms).toBeGreaterThanOrEqual(60_000);
});

test("without a key nothing is stored", async ({ page, player }) => {
  await player.host();
  await player.call("reveal", 4, 4);
  await player.reload();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

for (const [name, spoil] of Object.entries({
  "cut short": (text) => text.slice(0, -20),
  null: () => "null",
  "from a newer version": (text) => JSON.stringify({ ...JSON.parse(text), version: 2 }),
  "damaged in its game": (text) => JSON.stringify({ ...JSON.parse(text), game: "AAAA" }),
  "damaged in its options": (text) => JSON.stringify({ ...JSON.parse(text), options: { rows: 0 } }),
})) {
  test(`stored data that is ${name} is set aside with a message${longUnless(/cut short|damaged/.test(name))}`, async ({
    page,
    player,
  }) => {
    await player.host(KEPT);
    await player.play(STATES.lost);
    const spoilt = spoil(await page.evaluate(() => localStorage.game));
    await page.evaluate((text) => (localStorage.game = text), spoilt);
    await player.reload();
    await expect(player.message).toContainText("set aside");
    await player.play(STATES.won);
    expect((await player.state()).status).toBe("won");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(spoilt);
  });
}

for (const [name, obstruct] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
})) {
  test(`with storage ${name}, the game says so and plays on`, async ({ page, player }) => {
    await page.addInitScript(obstruct);
    await player.host(KEPT);
    await expect(player.message).toContainText("cannot be saved");
    await player.play(STATES.won);
    await expect(player.message).toContainText("You won");
  });
}
