import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { pass, reset, stored } from "./controller-support.js";
import { Autosave } from "../../www/widget/controller/autosave.js";

beforeEach(reset);

/** Keeps a one-byte game, which is unreadable if that byte is 0. */
function open(byte, board = "board") {
  const reasons = [];
  const gather = mock.fn(() => ({ options: { rows: 3 }, paused: false, game: Uint8Array.of(byte) }));
  const autosave = new Autosave({
    gather,
    check: ({ game }) => assert.notEqual(game[0], 0),
    report: (error) => reasons.push(error.details.reason),
  });
  return { autosave, gather, reasons, kept: autosave.follow("key", board) };
}

function write({ autosave }) {
  autosave.saveSoon();
  autosave.flush();
}

test("changes in quick succession are written once, in the released format", () => {
  const { autosave, gather } = open(7);
  for (let change = 0; change < 5; change++) autosave.saveSoon();
  pass(250);
  autosave.flush();
  assert.equal(gather.mock.callCount(), 1);
  const released = { version: 1, boards: ["board", "board"], options: { rows: 3 }, paused: false, game: "Bw==" };
  assert.deepEqual(JSON.parse(stored.get("key")), released);
});

test("a game returns under the board that it began with or had last, and under no other", () => {
  const tab = open(7, "first");
  for (const board of ["second", "last"]) tab.autosave.follow("key", board);
  write(tab);
  assert.deepEqual(
    ["first", "second", "last"].map((board) => open(1, board).kept?.game[0]),
    [7, undefined, 7],
  );
});

test("the clock alone is saved only while no other tab has written", () => {
  const [first, second] = [open(1), open(2)];
  write(first);
  first.autosave.saveClock();
  assert.equal(first.gather.mock.callCount(), 2);
  write(second);
  first.autosave.saveClock();
  assert.equal(open(3).kept.game[0], 2);
});

test("what cannot be read is set aside, even if it came after the start", () => {
  const tab = open(1);
  write(open(0));
  const unreadable = stored.get("key");
  write(tab);
  assert.deepEqual(tab.reasons, ["set_aside"]);
  assert.ok([...stored].some(([key, text]) => key.startsWith("key.set-aside.") && text === unreadable));
});

test("storage that fails is reported once, and again only after it has worked", () => {
  const tab = open(1);
  for (let spell = 0; spell < 2; spell++) {
    const full = mock.method(globalThis.localStorage, "setItem", () => assert.fail("full"));
    write(tab);
    write(tab);
    full.mock.restore();
    write(tab);
  }
  assert.deepEqual(tab.reasons, ["cannot_save", "cannot_save"]);
});
