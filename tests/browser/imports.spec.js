// Many replay files at once: into the history, out of it again, and the history as CSV.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import initFiles, { convert } from "../../dist/files.js";
import { expectAccessible } from "./axe.js";
import { dropFiles, expectSummary, manyReplays, stallWorkersAfter, wonReplay } from "./import-support.js";
import { button, dropFile, finish, goTo, notices, sample, saveOf, storedPlays, view } from "./page-support.js";
import { link } from "./places-support.js";
import { exportOf } from "./results-support.js";
import { exportAll, fillDatabase } from "./storage-support.js";
import { expect, test } from "./support.js";

test.use({ timezoneId: "America/New_York" });
test.beforeAll(() => initFiles());

const bytesOf = (text) => new TextEncoder().encode(text);
const rows = (page) => view(page).locator("tbody tr");

function writeFolder(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Only the browser itself can make the entries of a dropped folder. */
async function dropFolder(page, folder) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
}

async function downloadCsv(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export as CSV").click()]);
  return readFileSync(await download.path(), "utf8").split("\r\n");
}

test("a folder joins the history once, its other files are named, and it can be taken out", async ({
  page,
  player,
}) => {
  // That time never was in New York, whose clocks went forward.
  const first = wonReplay(3, "Player: =1+1\nTimestamp: 2021-03-14T02:30:00");
  const folder = writeFolder(test.info().outputPath("My games"), {
    "first.rawvf": first,
    "same again.evf": convert(bytesOf(first), "evf"),
    "old/deep/undated.rawvf": wonReplay(4, "Player: <b>Ann</b>\nMode: ng"),
    "old/unfinished.rawvf": wonReplay(5).replace("5 lr", "5 mv"),
    "old/.DS_Store": "litter",
    "Thumbs.db": "litter",
    "board.mbf": "03 02 00 01 02 01",
    "notes.txt": "hello",
    "backup.json": JSON.stringify(sample("export", 2)),
  });
  await player.open();
  await dropFolder(page, folder);
  await expectSummary(page, "2 1 4");
  await expect(view(page).locator(".skipped li")).toHaveText([
    /^My games\/backup.jsonAn export.*Import$/,
    /board.mbfA board/,
    /notes.txt.*not a Minesweeper file/,
    /old\/unfinished.rawvf.*not played to its end/,
  ]);
  await expect(link(page, "See what to work on")).toHaveAttribute("href", "#you?owner=file%3A%3D1%2B1");
  await expectAccessible(page);
  await view(page).locator("[webkitdirectory]").setInputFiles(folder);
  await expectSummary(page, "0 3 4");

  await goTo(page, "you/history");
  await expect(rows(page)).toHaveText([/<b>Ann<\/b> · No guessing/, /=1\+1 · Classic.*Mar 14, 2021/]);
  await view(page).getByLabel("Player").selectOption("=1+1");
  expect(await downloadCsv(page)).toEqual([
    expect.stringMatching(/^\ufeffdate,player,board,kind,result,seconds,/),
    "2021-03-14 02:30:00,'=1+1,1x6x2,classic,won,3,3,3,1,4,0.75,1,0,0,0,first.rawvf",
    "",
  ]);
  await rows(page).getByRole("link").click();
  await expect(view(page).locator("#about-game")).toHaveText(/^=1\+1.*Mar 14, 2021, 2:30\sAM$/);

  await goTo(page, "you/history/imports");
  await expect(view(page).locator(".import-list li")).toHaveText([/^My games2 games/]);
  await button(view(page), "Take out").click();
  await button(page.getByRole("dialog"), "Take out").click();
  await expect(notices(page)).toContainText("2 games were taken out.");
  expect(await storedPlays(page)).toEqual([]);
});

test("imported games count towards nothing here, and stay imported through an export", async ({ page, player }) => {
  await player.open();
  await finish(player, "won");
  const save = await saveOf(player);
  const future = wonReplay(3, "Timestamp: 2999-01-01");
  await dropFiles(page, { future, undated: wonReplay(4), own: [...convert(save, "evf")] }, "paste");
  await expectSummary(page, "2 1 0");
  await dropFile(page, JSON.stringify(exportOf([sample("play", 2)])));
  await expect(notices(page)).toContainText("Imported, with 1 new result.");
  await goTo(page, "");
  await finish(player, "won");
  await expect(page.locator(".scores")).toContainText("Streak2");
  await goTo(page, "analyse");
  await expect(view(page).locator(".library li")).toHaveCount(2);
  await goTo(page, "you/history");
  await expect(rows(page)).toHaveText([/No name.*2999/, /Beginner/, /Beginner/, /Mar 4, 2021/, /Ann/]);
  const { plays } = await exportAll(page);
  expect(plays).toContainEqual(sample("play", 2));
  expect(plays.filter(({ imported }) => imported)).toHaveLength(3);
});

test("an import that is cancelled or finds no room keeps what it has added, and says so", async ({ page, player }) => {
  await player.open();
  await stallWorkersAfter(page, 1);
  await dropFiles(page, manyReplays(60));
  await expect(view(page)).toContainText("Files read: 50 of 60");
  await button(page, "Cancel").click();
  await expectSummary(page, "50 0 0");
  await expect(view(page).locator(".import-run h3")).toBeFocused();
  await expect(view(page)).toContainText("The games added so far stay.");
  await page.reload();
  await expect(view(page).locator(".import-list li")).toHaveText([/50 games/]);
  await fillDatabase(page);
  await dropFiles(page, manyReplays(60));
  await expectSummary(page, "0 50 0");
  await expect(view(page)).toContainText("Storage is blocked or full. Nothing was added.");
});
