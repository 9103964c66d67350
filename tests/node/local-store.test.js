// Tabs and pages that keep their games under one key.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";
import { pass, reset, storage, stored, WALL } from "./controller-support.js";
import { GameController } from "../../www/widget/controller/game-controller.js";
import { LocalStore } from "../../www/widget/store/local-store.js";

const BOARD = { layout: WALL };
const OTHER_BOARD = { layout: ["..*..", "..*..", "....."] };

beforeEach(reset);

async function open(options = BOARD) {
  const snapshots = [];
  const controller = new GameController((snapshot) => snapshots.push(snapshot));
  controller.setBoard(options);
  controller.setStore(new LocalStore("key"));
  controller.setPresence("seen");
  await controller.ready;
  // What the store reports waits its turn in the queue.
  await controller.save();
  /** Makes a request, and lets it be written. */
  const request = async (request) => {
    await controller.call(request);
    pass(250);
    await controller.save();
  };
  return {
    controller,
    request,
    shown: () => snapshots.at(-1),
    reasons: () => snapshots.flatMap(({ news }) => news?.error?.details.reason ?? []),
    firstRow: () => controller.boardState.cells[0],
    move: (kind, ...cell) => request({ type: "move", kind, cell }),
  };
}

const shelved = () => [...stored.keys()].filter((key) => key.startsWith("key.unfinished."));

test("changes in quick succession are written once, in the released format", async () => {
  const { controller } = await open();
  const writes = mock.method(storage, "setItem");
  for (let row = 0; row < 3; row++) await controller.call({ type: "move", kind: "flag", cell: [row, 2] });
  pass(250);
  assert.equal(writes.mock.callCount(), 1);
  const { game, ...rest } = JSON.parse(stored.get("key"));
  const boards = Array(2).fill(JSON.stringify(BOARD));
  assert.deepEqual(rest, { version: 1, boards, options: BOARD, paused: false, tap_flags: false });
  assert.deepEqual(Uint8Array.from(Buffer.from(game, "base64")), await controller.save());
});

test("a game returns under the board that it began with or had last, and under no other", async () => {
  const boards = [1, 2, 3].map((seed) => ({ seed }));
  const tab = await open(boards[0]);
  for (const board of boards.slice(1)) {
    tab.controller.setBoard(board);
    await tab.controller.save();
  }
  await tab.move("flag", 0, 0);
  const flags = [];
  for (const board of boards) flags.push((await open(board)).controller.boardState.flags);
  assert.deepEqual(flags, [1, 0, 1]);
});

test("a tab that only shows and hides writes over no other's game", async () => {
  const [idle, busy] = [await open(), await open()];
  await idle.move("reveal", 0, 0);
  await busy.move("reveal", 0, 5);
  for (const presence of ["hidden", "seen", "removed"]) idle.controller.setPresence(presence);
  pass(1000);
  assert.equal((await open()).firstRow(), "###200");
});

test("the game that another tab displaced is one step away, and so is the one that it then displaces", async () => {
  const [first, second] = [await open(), await open()];
  await first.move("reveal", 0, 0);
  await second.move("reveal", 0, 5);
  const later = await open();
  const seen = [later.firstRow()];
  for (let steps = 0; steps < 2; steps++) {
    await later.request({ type: "go_back" });
    seen.push(later.firstRow());
  }
  assert.deepEqual(seen, ["###200", "02####", "###200"]);
});

test("two pages with one key and different boards each find their own game", async () => {
  await (await open()).move("reveal", 0, 0);
  await (await open(OTHER_BOARD)).move("reveal", 0, 4);
  for (let visits = 0; visits < 2; visits++) {
    for (const [board, row] of [
      [BOARD, "02####"],
      [OTHER_BOARD, "###20"],
    ]) {
      const page = await open(board);
      assert.equal(page.firstRow(), row);
      await page.move("flag", 1, 2);
    }
  }
});

test("a tab that is behind catches up before it takes a move", async () => {
  const ahead = await open();
  await ahead.move("reveal", 0, 0);
  const behind = await open();
  await ahead.move("reveal", 0, 5);
  await behind.move("flag", 0, 2);
  assert.equal(behind.firstRow(), "02F200");
  const later = await open();
  assert.deepEqual([later.firstRow(), later.shown().canGoBack], ["02F200", false]);
});

test("a game that was lost in one tab cannot be won in another", async () => {
  const first = await open();
  await first.move("reveal", 0, 0);
  const second = await open();
  await second.move("reveal", 0, 2);
  for (const cell of [
    [0, 5],
    [3, 2],
  ])
    await first.move("reveal", ...cell);
  assert.equal(first.controller.boardState.status, "lost");
});

test("restarts of one board do not push out another's game, and an ended game leaves the shelf", async () => {
  await (await open(OTHER_BOARD)).move("reveal", 0, 4);
  const restless = await open();
  for (let restarts = 0; restarts < 25; restarts++) {
    await restless.move("reveal", 0, 0);
    await restless.request({ type: "new_game" });
  }
  assert.equal(shelved().length, 4);
  const other = await open(OTHER_BOARD);
  assert.equal(other.firstRow(), "###20");
  await other.move("reveal", 0, 2);
  assert.equal(shelved().length, 3);
});

test("what cannot be read is set aside, even if it came after the start", async () => {
  const tab = await open();
  stored.set("key", '{"version":2}');
  await tab.move("reveal", 0, 0);
  assert.deepEqual(tab.reasons(), ["set_aside"]);
  assert.ok([...stored].some(([key, text]) => key.startsWith("key.set-aside.") && text === '{"version":2}'));
});

test("storage that fails is reported once a spell, and the warning stays for as long as it lasts", async () => {
  const tab = await open();
  const warnings = [];
  const move = async () => {
    await tab.move("flag", 0, 2);
    warnings.push(Boolean(tab.shown().warning));
  };
  for (let spell = 0; spell < 2; spell++) {
    const full = mock.method(storage, "setItem", () => assert.fail("full"));
    await move();
    await move();
    full.mock.restore();
    await move();
  }
  assert.deepEqual(warnings, [true, true, false, true, true, false]);
  assert.deepEqual(tab.reasons(), ["cannot_save", "cannot_save"]);
});

const TAIL = "key.save-tail";

/** Moves the pointer, which adds four bytes to the save each time. */
async function wander({ controller }, motions) {
  for (let motion = 0; motion < motions; motion++) {
    controller.input({ type: "mouse", action: "motion", point: { x: motion % 2, y: 0 }, moment: 0 });
  }
  await controller.save();
}

/** A tab whose last move, a flag, is only in the tail. */
async function openLongGame(motions = 2000) {
  const tab = await open();
  await tab.move("reveal", 0, 0);
  await wander(tab, motions);
  await tab.move("flag", 2, 2);
  await tab.move("flag", 0, 2);
  assert.ok(stored.has(TAIL));
  return tab;
}

test("a move in a long game writes a few bytes, and a killed tab loses none of them", async () => {
  const tab = await openLongGame(20_000);
  const writes = mock.method(storage, "setItem");
  await tab.move("flag", 1, 2);
  const written = writes.mock.calls.map(({ arguments: [key, text] }) => [key, text.length < 500]);
  assert.deepEqual(written, [[TAIL, true]]);
  const [before, after] = [await tab.controller.save(), await open()];
  assert.deepEqual([after.controller.boardState, after.reasons()], [tab.controller.boardState, []]);
  assert.ok((await after.controller.save()).length >= before.length);
});

test("a long game is written whole when its tail has grown, when it is hidden and when it ends", async () => {
  for (const act of [
    async (tab) => (await wander(tab, 9000), tab.move("flag", 1, 2)),
    (tab) => tab.controller.setPresence("hidden"),
    (tab) => tab.move("reveal", 1, 2),
  ]) {
    stored.clear();
    const tab = await openLongGame();
    await act(tab);
    assert.ok(!stored.has(TAIL));
    assert.equal((await open()).firstRow(), "02F###");
  }
});

test("a game that another tab writes over is shelved with its tail", async () => {
  const idle = await open();
  await openLongGame();
  await idle.move("reveal", 0, 5);
  const later = await open();
  await later.request({ type: "go_back" });
  assert.equal(later.firstRow(), "02F###");
});

test("a tab that took a long game up does not write over the tail that came later", async () => {
  const ahead = await openLongGame();
  const behind = await open();
  await ahead.move("reveal", 0, 3);
  behind.controller.setPresence("hidden");
  assert.equal((await open()).firstRow(), "02F2##");
});

test("a tail that outlived its save is passed over", async () => {
  const tab = await openLongGame();
  const tail = stored.get(TAIL);
  await tab.move("reveal", 0, 3);
  tab.controller.setPresence("hidden");
  stored.set(TAIL, tail);
  const later = await open();
  assert.deepEqual([later.firstRow(), later.reasons()], ["02F2##", []]);
});

test("a damaged or newer tail is set aside, and the save before it returns", async () => {
  for (const spoil of [
    (text) => text.slice(0, -9),
    (text) => text.replace('"version":1', '"version":2'),
    (text) => text.replace(/.{8}"}$/, 'AAAAAAAA"}'),
  ]) {
    stored.clear();
    await openLongGame();
    const spoilt = spoil(stored.get(TAIL));
    stored.set(TAIL, spoilt);
    const later = await open();
    assert.deepEqual([later.controller.boardState.flags, later.reasons()], [1, ["set_aside"]]);
    assert.ok([...stored].some(([key, text]) => key.startsWith(`${TAIL}.set-aside.`) && text === spoilt));
  }
});

test("a whole save that does not fit leaves the tail, and the next tail has every move", async () => {
  const tab = await openLongGame();
  const full = mock.method(storage, "setItem", () => assert.fail("full"));
  await tab.move("reveal", 0, 3);
  tab.controller.setPresence("hidden");
  full.mock.restore();
  assert.equal((await open()).firstRow(), "02F###");
  await tab.move("reveal", 0, 4);
  assert.equal((await open()).firstRow(), "02F200");
});

test("the sample of a game with a tail loads", async () => {
  const { game, tail } = JSON.parse(
    readFileSync(new URL("../fixtures/storage/game-with-tail-1.json", import.meta.url)),
  );
  stored.set("key", JSON.stringify(game)).set(TAIL, JSON.stringify(tail));
  const tab = await open({ no_guess: true });
  assert.deepEqual([tab.firstRow(), tab.controller.summary.time_ms], ["02F200", 1500]);
});
