import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import init, { read_file } from "../../dist/files.js";
import {
  blunder,
  choose,
  dropFile,
  exportFile,
  finish,
  goTo,
  notices,
  REPLAY,
  showRefusal,
  view,
} from "./page-support.js";
import { expectPlay, paste } from "./places-support.js";
import { bringIn, replayOf, resultsOf } from "./results-support.js";
import { expectAnalysed, exportAs, keyMoments, unfold } from "./review-support.js";
import { expect, holdWorkers, longUnless, PHONE, STATES, test, WALL } from "./support.js";

const review = (page) => view(page).filter({ has: page.getByRole("heading", { name: "Review" }) });
const press = (page, name) => review(page).getByRole("button", { name }).first().click();
const figures = (page) => review(page).locator(".figure-list dd");
const figure = (page, name) => review(page).locator(`.figure-list dt:text-is("${name}") + dd`);
const clock = (page) => review(page).locator(".timeline .clock");
const caption = (page) => page.locator(".caption");
const cell = (page, index) => page.locator(".study").getByRole("gridcell").nth(index);

async function watchSample(player) {
  await player.open();
  await dropFile(player.page, REPLAY);
  await expectAnalysed(player.page);
  await unfold(player.page);
}

test("it opens on the ending, with its figures, its pace, its moments and where the time went", async ({
  page,
  player,
}) => {
  await player.open();
  await dropFile(page, REPLAY);
  await expect(page.locator(".summary .ending")).toHaveText("Lost after 6.0 s");
  await expect(page.locator(".summary dd")).toHaveText(["2/3", "0.33", "50%", "1"]);
  await expect(cell(page, 3)).toHaveAccessibleName(/mine/i);
  await expect(page.getByRole("img", { name: /^The pace was highest at \d seconds/ })).toBeVisible();
  await expect(review(page).getByRole("button", { name: /Odds|Mouse path/ })).toHaveCount(0);
  await keyMoments(page).first().click();
  await expect(keyMoments(page).first()).toHaveAttribute("aria-current", "true");
  await expect(caption(page)).toContainText("Next is move 4 of 4");
  await expect(cell(page, 3)).toHaveAccessibleName(/covered/);
  await unfold(page, "Where the time went");
  const parts = await page.locator(".spent td").allTextContents();
  expect(parts.reduce((sum, part) => sum + parseFloat(part), 0)).toBeCloseTo(6, 0);
});

test("the mouse's path is drawn up to the moment on show", async ({ page, player }) => {
  await player.open();
  await dropFile(page, REPLAY.replace("\n4.000", "\n2.000 mv (56 4)\n4.000"));
  await press(page, "Mouse path");
  const corners = async () => {
    const lines = await page
      .locator(".cover polyline")
      .evaluateAll((all) => all.map((line) => line.getAttribute("points")));
    return [...new Set(lines.join(" ").match(/\S+/g))];
  };
  await expect.poll(corners).toEqual(["1.5,0.5", "2.5,0.5", "3.5,0.25", "4.5,0.5", "3.5,0.5"]);
  await review(page).getByRole("slider").fill("3000");
  await expect.poll(corners).toEqual(["1.5,0.5", "2.5,0.5", "3.5,0.25"]);
  await press(page, "Odds");
  await expect(page.locator(".cover > svg")).toBeHidden();
});

test("each move is judged, and the longest pauses are listed", async ({ page, player }) => {
  await watchSample(player);
  await expect(page.locator(".counts li")).toHaveText(["Proven1", "Forced guess1", "Needless guess0", "Mistake1"]);
  await expect(page.locator(".marks .mark:not(.wasted)")).toHaveCount(2);
  await expect(page.locator(".moments button")).toHaveText([
    /Forced guess, 50% risk.*1.00\ss/,
    /Mistake.*6.00\ss/,
    /^3.0 s/,
    /^2.0 s/,
    /^1.0 s/,
  ]);
  await press(page, /^Mistake/);
  await expect(caption(page)).toContainText("the numbers showed that row 1, column 4 was a mine");
  await expect(clock(page)).toHaveText("6.00 / 6.00");
  await expect(figures(page)).toHaveText(["2/3", "0.33", "67%", "100%", "3", "3", "0", "0", "3", "1", "1", "–"]);
  await player.press("End");
  await expect(figure(page, "Correctness")).toHaveText("75%");
  await expect(figure(page, "Est. time")).toHaveText("9.00 s");
});

test("moves are judged in a worker, also under a policy that allows only the page's own origin", async ({
  page,
  player,
}) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  await page.route("**/minesweeper/", async (route) =>
    route.fulfill({
      response: await route.fetch(),
      headers: { "content-type": "text/html", "content-security-policy": policy },
    }),
  );
  const workers = await holdWorkers(page);
  await player.open();
  await dropFile(page, REPLAY);
  await expect.poll(workers.counts).toMatchObject({ started: 1, ended: 0 });
  await expect(page.locator(".counts li")).toHaveCount(0);
  await goTo(page, "");
  expect(await workers.counts()).toMatchObject({ started: 1, ended: 1 });
  await workers.release();
  await dropFile(page, REPLAY);
  await expectAnalysed(page);
  await expect(page.locator(".counts li").first()).toHaveText("Proven1");
  expect(await workers.counts()).toMatchObject({ started: 2, ended: 2 });
});

test("the keyboard steps, jumps, plays and sets the speed", async ({ page, player }) => {
  await watchSample(player);
  await player.press("Home", "ArrowRight", "ArrowRight", "ArrowLeft");
  await expect(caption(page)).toContainText("move 2 of 4: open row 1, column 3. A forced guess");
  await player.press("End");
  await expect(caption(page)).toHaveText("Lost after 6.0 s");
  await player.press("Home", "+", "+", "+", "+");
  await expect(figure(page, "Clicks")).toHaveText("0");
  await expect(review(page).getByRole("combobox")).toHaveValue("8");
  await review(page).getByRole("slider").focus();
  await player.press("Space");
  await expect(caption(page)).toHaveText("Lost after 6.0 s");
  await expect(review(page).getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test("the space bar plays on from a moment that was clicked", async ({ page, player }) => {
  await watchSample(player);
  await press(page, /^Mistake/);
  await player.press("Space");
  await expect(caption(page)).toHaveText("Lost after 6.0 s");
});

test("the pointer makes way for the odds", async ({ page, player }) => {
  await watchSample(player);
  await press(page, "Forced guess");
  await expect(page.locator(".pointer")).toBeVisible();
  await press(page, "Odds");
  await expect(page.locator(".pointer")).toHaveCount(0);
});

test("the seek bar moves the board and the pointer", async ({ page, player }) => {
  await watchSample(player);
  await review(page).getByRole("slider").fill("4500");
  await expect(clock(page)).toHaveText("4.50 / 6.00");
  await expect(cell(page, 4)).toHaveAccessibleName(/column 5: 1/);
  const [pointer, target] = [await page.locator(".pointer").boundingBox(), await cell(page, 4).boundingBox()];
  expect(pointer.x).toBeCloseTo(target.x + target.width / 2, 0);
});

test("any moment has its odds and its hint, and can be played on", async ({ page, player }) => {
  await watchSample(player);
  await press(page, "Forced guess");
  await press(page, "Odds");
  await expect(cell(page, 0)).toHaveAccessibleName(/50%/);
  await press(page, "Next move");
  await expect(cell(page, 0)).toHaveAccessibleName(/100%/);
  await press(page, "Hint");
  await expect(caption(page)).toContainText("Count the mines");
  await press(page, "Play from here");
  await expectPlay(page);
  await player.call("resume");
  expect(await player.cells()).toEqual(["#11###"]);
  expect(await player.summary()).toMatchObject({ origin: "replayed", eligible: false });
  expect((await player.summary()).time_ms).toBeGreaterThanOrEqual(4000);
});

test("a game that ends can be watched, saved and tried again", async ({ page, player }) => {
  await init();
  await player.open(`?layout=${WALL}`);
  const afterGame = page.locator(".card");
  await player.click(0, 0);
  await expect(afterGame).toBeHidden();
  await player.click(0, 2);
  await expect(afterGame).toBeVisible();
  await player.call("undo");
  await expect(afterGame).toBeHidden();
  await player.clear(WALL);
  const { time_ms } = await player.summary();
  await page.getByRole("button", { name: "Review" }).click();
  for (const format of ["EVF", "RAWVF", "MBF", ".mine"]) {
    const download = await exportAs(page, format);
    const found = read_file(readFileSync(await download.path()));
    expect(download.suggestedFilename()).toMatch(new RegExp(`^\\d{4}-\\d\\d-\\d\\d-\\d{4}-4x6x3\\.${found.format}$`));
    expect(found).toMatchObject({ layout: WALL.split("/"), ...(format.endsWith("VF") && { result: "won", time_ms }) });
  }
  await page.getByRole("button", { name: "Race this game" }).click();
  await expect(player.grid).toBeFocused();
  expect(await player.summary()).toMatchObject({ origin: "replayed", start: [0, 0], clicks: 0 });
  await expect(afterGame).toBeHidden();
});

test("every replay is kept, the last 100 and the starred whole, and the latest 20 are listed @long", async ({
  page,
  player,
}) => {
  const results = resultsOf(...Array(102).fill({ won: false }));
  const replays = results.map((result, index) => ({ ...replayOf(result), record: index === 1 }));
  await player.open();
  await bringIn(page, { results, replays });
  await finish(player, "won");
  await goTo(page, "you/settings");
  await expect(async () => {
    const plays = (await exportFile(page)).plays.filter(({ ending }) => ending);
    expect(plays.filter(({ recording }) => recording)).toHaveLength(103);
    expect(plays.filter(({ recording }) => !recording.has_motion).map(({ id }) => Number(id))).toEqual([0, 2]);
  }).toPass();
  await player.reload();
  await goTo(page, "analyse");
  await expect(page.locator(".library li")).toHaveCount(20);
  await expect(page.locator(".library .record-badge")).toHaveCount(1);
  await expect(page.locator(".library li").first()).toContainText("Beginner · No guessing · Won");
  await page.locator(".library li > a").last().click();
  await expect(page.locator(".summary .ending")).toContainText("Won in");
});

test("a file's player is only text, in any old encoding", async ({ page, player }) => {
  await watchSample(player);
  await expect(page.locator(".study bdi")).toHaveText("<img src=x>");
  const rest = [...new TextEncoder().encode(REPLAY.replace("Player", "Other"))];
  for (const [name, bytes] of [
    ["玩家", [0xcd, 0xe6, 0xbc, 0xd2]],
    ["René", [0x52, 0x65, 0x6e, 0xe9]],
  ]) {
    await dropFile(page, [...new TextEncoder().encode("Player: "), ...bytes, 10, ...rest]);
    await expect(page.locator(".study bdi")).toHaveText([name]);
  }
});

test("a board file is played, and the game that was running is kept", async ({ page, player }) => {
  await player.open(`?layout=${WALL}`);
  await player.click(0, 0);
  await goTo(page, "analyse");
  const buffer = Buffer.from([3, 2, 0, 1, 2, 1]);
  await page.locator("[type=file]").setInputFiles({ name: "a.abf", mimeType: "application/octet-stream", buffer });
  await expectPlay(page);
  await expect(player.element.getByRole("button", { name: "Back to your game" })).toBeVisible();
  await player.click(0, 0);
  expect(await player.cells()).toEqual(["01#", "01#"]);
  await choose(page, "Back to your game");
  await expect.poll(async () => (await player.cells())[0]).toBe("02####");
});

test("a pasted position opens on its answer, has odds, and an impossible one says so", async ({ page, player }) => {
  await player.open();
  await paste(page, "4x1x1\r\n1H1H\r\n");
  await expect(page.locator(".verdict")).toHaveText("Yes: row 1, column 4 is safe.");
  await view(page).getByRole("button", { name: "Odds" }).click();
  await expect(cell(page, 1)).toHaveAccessibleName(/100%/);
  await expect(page.getByRole("button", { name: "Play from here" })).toHaveCount(0);
  await paste(page, "3x1x1\n2H0");
  await expect(page.locator(".verdict")).toHaveText("No board fits these numbers.");
});

test("a bad file gets its cause in the page's language, and leaves the game alone", async ({ page, player }) => {
  await player.open(`?layout=${WALL}&lang=zh`);
  await player.click(0, 0);
  const before = await player.cells();
  for (const [content, name, cause] of [
    ["hello", "a.avf", "这不是扫雷文件"],
    [[4, 0x80, 0, 8], "a.evf", "数据不完整（EVF）"],
    [REPLAY.slice(0, -3), "a.rawvf", "第 15 行"],
    ["", "a.mine", "文件是空的"],
  ]) {
    await dropFile(page, content, name);
    await expect(notices(page)).toContainText(cause);
  }
  expect(await player.cells()).toEqual(before);
});

test("the full build is fetched only at the ending, for its grade and its replay", async ({ page, player }) => {
  const fetched = [];
  page.on("request", (request) => /full-/.test(request.url()) && fetched.push(request.url()));
  await player.open(`?layout=${WALL}`);
  await player.play(STATES.playing);
  expect(fetched).toEqual([]);
  await blunder(player);
  await page.getByRole("button", { name: "Review" }).click();
  await expect(review(page)).toBeVisible();
  expect(fetched.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
});

for (const [name, screen] of Object.entries({
  "a small desktop": { viewport: { width: 1280, height: 720 } },
  "a phone": { ...PHONE, viewport: { width: 390, height: 664 } },
  "a phone on its side": { ...PHONE, viewport: { width: 780, height: 350 } },
})) {
  test.describe(`on ${name}${longUnless(name === "a phone on its side")}`, () => {
    test.use(screen);

    test("the buttons after a game need no scrolling, and no notice covers them", async ({ page, player }) => {
      const tall = Array(30).fill(WALL.split("/")[0]).join("/");
      await player.open(`?layout=${tall}`);
      await player.play([
        ["reveal", 0, 0],
        ["reveal", 0, 2],
      ]);
      await expect(player.message).toContainText("A mistake");
      for (const name of ["Why?", "Undo", "Play again", "Review", "Share"])
        await expect(page.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
      await expect(await showRefusal(page)).toBeInViewport({ ratio: 0.99 });
      const [notice, card] = await Promise.all([".notice", ".aside"].map((box) => page.locator(box).boundingBox()));
      expect(card.y + card.height <= notice.y || card.y >= notice.y + notice.height).toBe(true);
    });
  });
}
