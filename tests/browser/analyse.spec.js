// "Is there a safe move here?", asked with a picture, a link or text.

import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import { expectAccessible } from "./axe.js";
import { caption, clickCell, shownCells } from "./learn-support.js";
import { button, closeDialog, goTo, notices, view } from "./page-support.js";
import { answered, askAbout, CELLS, misread, pastePicture, remarks, screenshotOf, verdict } from "./picture-support.js";
import { expectPlay, expectView, minesInAll, minesLeft, paste, phone, POSITION } from "./places-support.js";
import { expect, test, WALL } from "./support.js";

test.use({ reducedMotion: "reduce" });

const YES = /^Yes: row 3, column \d is safe\.$/;
/** With one mine its last cell is safe. With two it is a mine, and nothing is safe. */
const COUNTING = "#1##";

const marked = (page, name) => view(page).getByRole("gridcell", { name });
const answerOf = (position) => `analyse/position?${new URLSearchParams(position)}`;

/** A black PNG, of one bit a pixel. */
function blankPicture(side) {
  const chunk = (type, data) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    whole.writeUInt32BE(data.length);
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
    return whole;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  header.writeUInt32BE(side, 0);
  header.writeUInt32BE(side, 4);
  const rows = deflateSync(Buffer.alloc(side * (side / 8 + 1)));
  const signature = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
  return Buffer.concat([signature, chunk("IHDR", header), chunk("IDAT", rows), chunk("IEND", Buffer.alloc(0))]);
}

test("a picture that is pasted during a game is answered at once, and the game waits", async ({ page, player }) => {
  await player.open(`?layout=${WALL}`);
  const { cells } = await player.call("reveal", 0, 0);
  const sent = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await askAbout(page, CELLS.with(2, "FF#######"));
  await expect(verdict(page)).toHaveText("Yes: row 3, column 1 is safe.");
  await expect(verdict(page)).toBeFocused();
  await expect(caption(page)).toContainText("boxed");
  await expect(remarks(page)).toContainText("The flag marked ✕ is wrong: row 3, column 1.");
  await expect(view(page)).toContainText("Ranked sites forbid help during a game");
  expect(await shownCells(page)).toEqual(CELLS.with(2, "FF#######"));
  await clickCell(page, [2, 3]);
  await expect(caption(page)).toContainText("The bracketed cell is a mine.");
  await button(page, "Back to the answer").click();
  await expect(caption(page)).not.toContainText("The bracketed cell is a mine.");
  await page.goBack();
  await expectPlay(page);
  expect(await player.state()).toMatchObject({ cells, status: "playing" });
  expect(sent).toEqual([]);
});

test("one correction mends all like cells or one, and outlasts a reload and Back @long", async ({ page, player }) => {
  await player.open("#analyse");
  await askAbout(page);
  await misread(page, {
    cells: CELLS.with(3, "117111171"),
    sighting: {
      doubtful: [
        [3, 2],
        [3, 7],
      ],
    },
  });
  await expect(verdict(page)).toHaveText("No board fits this reading.");
  await expect(marked(page, /7\. Impossible/).first()).toBeAttached();
  await expect(marked(page, "Doubtful")).toHaveCount(2);
  await expect(remarks(page)).toContainText("2 cells, marked ?, may be misread.");
  await button(page, "Check").click();
  await page.keyboard.press("2");
  await expect(verdict(page)).toHaveText(YES);
  await expect(marked(page, "Doubtful")).toHaveCount(0);

  await clickCell(page, [3, 0]);
  await view(page).getByLabel("Also the 6 cells that look like it").uncheck();
  await button(page, "2").click();
  await button(page, "Top").click();
  await page.reload();
  await goTo(page, "learn");
  await page.goBack();
  await expectView(page, "Picture");
  expect(await shownCells(page)).toEqual(CELLS.with(3, "212111121"));
  await expect(view(page).locator(".cover canvas")).toBeVisible();
  await expect(button(page, "Top")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Correct").click();
  await button(page, "Undo").dblclick();
  expect(await shownCells(page)).toEqual(CELLS);
  await button(page, "Done").click();
  await expect(verdict(page)).toHaveText(YES);
});

test("a counter is used only where it is needed and fits, and the answer says so", async ({ page, player }) => {
  const counter = (figure) => ({ count: { typed: `${figure}`, of: "left" }, sighting: { counter: figure } });
  await player.open("#analyse");
  await askAbout(page);
  await misread(page, counter(9));
  await expect(minesInAll(page)).toHaveValue("10");
  await expect(verdict(page)).toHaveText(YES);
  await expect(remarks(page).getByRole("listitem")).toHaveCount(0);
  await misread(page, counter(60));
  await expect(verdict(page)).toHaveText(YES);
  await expect(remarks(page)).toContainText(/Impossible with 61 mines.*does without the mine count/);

  await misread(page, { ...counter(1), cells: ["F1##"] });
  await expect(verdict(page)).toHaveText(/^No safe move in this picture\. Best guess: row 1, column \d\.$/);
  await expect(remarks(page)).toContainText(
    "This rests on 2 mines in all. That is the counter, read as 1, plus 1 flag.",
  );
  await button(page, "Take it as the total").click();
  await expect(verdict(page)).toHaveText("Yes: row 1, column 4 is safe.");
  await expect(remarks(page)).toContainText("This rests on 1 mine in all. That is how the counter was read.");
});

test("the answer names a sure cell where it can, accuses no doubtful flag, and hedges what rests on a doubt", async ({
  page,
  player,
}) => {
  await player.open("#analyse");
  await askAbout(page);
  const doubting = (cells, ...doubtful) => ({ cells, count: { typed: "", of: "all" }, sighting: { doubtful } });
  await misread(page, doubting(["F0###0#"], [0, 0], [0, 2], [0, 4]));
  await expect(verdict(page)).toHaveText(/^Probably: row 1, column 7 is safe, if the cells marked/);
  await expect(remarks(page)).not.toContainText("wrong");
  await misread(page, doubting(["F#####0#"], [0, 0]));
  await expect(verdict(page)).toHaveText(/^Yes: row 1, column [68] is safe/);
  await goTo(page, "analyse");
  await button(page, "Back to your last picture").click();
  await expect(remarks(page)).toContainText("1 cell, marked ?, may be misread.");

  const said = await verdict(page).textContent();
  await button(page, "Share").click();
  await page.goto(await page.getByRole("dialog").getByRole("textbox").inputValue());
  await expectView(page, "Position");
  await expect(verdict(page)).toHaveText(said);
  await expect(remarks(page)).toHaveText("1 cell, marked ?, may be misread.", { useInnerText: true });
});

test("with no safe move it says what could change that, or the best guess", async ({ page, player }) => {
  await player.open(`#${answerOf({ position: COUNTING })}`);
  await expect(verdict(page)).toHaveText("No safe move in this position.");
  await expect(caption(page)).toContainText("mine count");
  await minesLeft(page).fill("2");
  await expect(caption(page)).toContainText("50% likely");
  await minesInAll(page).fill("1");
  await expect(verdict(page)).toHaveText("Yes: row 1, column 4 is safe.");
  await minesInAll(page).fill("one");
  await expect(remarks(page)).toContainText("does without the mine count");
  await minesInAll(page).fill("1");
  await button(page, "Bottom").click();
  await expect(verdict(page)).toHaveText("No safe move in this position.");
  await expect(caption(page)).toContainText(/more of the board/i);
});

test("an answer is passed on as a link and as a picture", async ({ page, player, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("#analyse");
  await askAbout(page);
  await button(page, "Right").click();
  const said = await verdict(page).textContent();
  await button(page, "Share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(readFileSync(await download.path()).readUInt32BE(16)).toBe(1080);
  await button(page, "Copy picture").click();
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
  await button(page, "Copy link").click();
  await goTo(page, "analyse");
  await button(page, "Paste").click();
  await expectView(page, "Position");
  await page.goto("about:blank");
  await page.goBack();
  await expect(verdict(page)).toHaveText(said);
  await expect(button(page, "Right")).toHaveAttribute("aria-pressed", "true");
  expect(await shownCells(page)).toEqual(CELLS);
});

test("the invitation takes a picked picture, a dropped text, and text without the clipboard", async ({
  page,
  player,
}) => {
  await player.open("#analyse");
  const buffer = await screenshotOf(page);
  await view(page).locator("[type=file]").setInputFiles({ name: "shot", mimeType: "application/octet-stream", buffer });
  await expect(verdict(page)).toHaveText(YES);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", text);
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, POSITION);
  await expect(verdict(page)).toHaveText(/^Yes: row 1/);
  await goTo(page, "analyse");
  await button(page, "Paste").click();
  await view(page).getByLabel("Paste into this field").fill(COUNTING);
  await button(page, "Open").click();
  await expect(verdict(page)).toHaveText("No safe move in this position.");
});

test("what is no screenshot gets a plain answer, and loses nothing", async ({ page, player }) => {
  await player.open("#analyse");
  await askAbout(page);
  await button(page, "Top").click();
  const whole = await screenshotOf(page);
  await page.evaluate(() => {
    const decode = createImageBitmap;
    window.decoded = [];
    window.createImageBitmap = (file) => (window.decoded.push(file.size), decode(file));
  });
  const huge = blankPicture(10_000);
  for (const [bytes, type, answer] of [
    [huge, "image/png", "more than 50 million pixels"],
    [whole.subarray(0, 20), "image/png", "is damaged"],
    [blankPicture(400), "image/png", "No board was found"],
    [Buffer.from("\0\0\0\x18ftypheic"), "image/heic", "the browser cannot open"],
    [whole.subarray(0, 200), "image/png", /is damaged|No board was found/],
  ]) {
    await pastePicture(page, bytes, type);
    await expect(notices(page)).toContainText(answer);
  }
  await paste(page, "https://example.org/board.png");
  await expect(notices(page)).toContainText("never fetched");
  await paste(page, "hello there");
  await expect(notices(page)).toContainText("Paste a screenshot");
  expect(await page.evaluate(() => window.decoded)).not.toContain(huge.length);
  await expect(verdict(page)).toHaveText(YES);
  await expect(button(page, "Top")).toHaveAttribute("aria-pressed", "true");
});

test("a text with a short row can be mended in the editor", async ({ page, player }) => {
  await player.open("#analyse");
  await paste(page, "#####\n1121\n00000");
  await notices(page).getByRole("button", { name: "Edit" }).click();
  await expect(view(page).locator("textarea")).toHaveValue("#####\n1121\n00000");
  await expect(view(page).locator("textarea")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(phone(360, 700));

  test("a missed board is marked by a finger or by numbers", async ({ page, player, fingers }) => {
    const field = (name) => view(page).getByLabel(name, { exact: true });
    await player.open("#analyse");
    await pastePicture(page, blankPicture(400));
    await button(notices(page), "Mark the board").tap();
    await button(page, "Read it").tap();
    await expect(view(page).getByRole("alert")).toContainText("No board was found in the box");

    await askAbout(page);
    const [x, y, width, height] = await page.evaluate(() => history.state.trail.steps[0].sighting.box);
    await button(page, "Correct").tap();
    await button(page, "Mark the board").tap();
    const shown = await view(page).locator(".whole-picture").boundingBox();
    const scale = shown.width / 640;
    // From the box's last corner to that of its first five rows and six columns.
    await fingers.down({ x: shown.x + (x + width) * scale, y: shown.y + (y + height) * scale });
    await fingers.slide([(-width * scale * 3) / 9, (-height * scale * 4) / 9]);
    await fingers.up();
    expect(Math.abs((await field("Width").inputValue()) - (width * 6) / 9)).toBeLessThan(3);
    await field("Rows").fill("5");
    await field("Columns").fill("6");
    await field("Columns").press("Enter");
    await answered(page);
    expect(await shownCells(page)).toEqual(CELLS.slice(0, 5).map((row) => row.slice(0, 6)));
    await page.keyboard.press("Control+z");
    await expect.poll(() => shownCells(page)).toEqual(CELLS);
  });
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing around a picture in the ${colorScheme} theme @long`, async ({ page, player }) => {
    await page.emulateMedia({ colorScheme });
    await player.open("#analyse");
    await askAbout(page);
    await misread(page, { sighting: { doubtful: [[3, 2]] } });
    await expectAccessible(page, { message: "the answer" });
    await button(page, "Share").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page, { message: "sharing" });
    await closeDialog(page);
    await button(page, "Correct").click();
    await expectAccessible(page, { message: "correcting" });
    await button(page, "Mark the board").click();
    await expectView(page, "Mark the board");
    await expectAccessible(page, { message: "the box" });
  });
}
