import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOf, mergeTries, MOST_TRIES, nextTry, queueOf } from "../../www/page/data/drill-queue.js";

const NOON = new Date(2026, 5, 10, 12).getTime();
const DAY_MS = 24 * 60 * 60 * 1000;

const itemOf = (turn, kind = "mistake") => ({
  id: "game",
  owner: "",
  lapse: { turn, kind, wait_ms: 0, pattern: null },
});
const ITEMS = [0, 1, 2, 3, 4].map((turn) => itemOf(turn));
const turnsDue = (recent, tries, now) => queueOf(recent, tries, () => true, now).map(({ lapse }) => lapse.turn);

function after(tries, item, isSolved, now) {
  return mergeTries(tries, { [keyOf(item)]: nextTry(tries[keyOf(item)], item, isSolved, now) });
}

test("the kinds of lapse take turns, and the guesses that open a game come last", () => {
  const kinds = ["needless_guess", "needless_guess", "needless_guess", "slow_find", "mistake", "slow_find"];
  const items = [itemOf(1, "needless_guess"), ...kinds.map((kind, index) => itemOf(10 + index, kind))];
  assert.deepEqual(turnsDue(items, {}, NOON), [14, 10, 13, 11, 15, 12, 1]);
});

test("a solved drill leaves, and a failed one comes back after a few others and again on a later day", () => {
  assert.deepEqual(turnsDue(ITEMS, after({}, ITEMS[0], true, NOON), NOON + DAY_MS), [1, 2, 3, 4]);

  const failed = after({}, ITEMS[0], false, NOON);
  assert.deepEqual(turnsDue(ITEMS, failed, NOON), [1, 2, 3, 0, 4]);
  const retried = after(failed, ITEMS[0], true, NOON + 1000);
  assert.deepEqual(turnsDue(ITEMS, retried, NOON + 2000), [1, 2, 3, 4]);
  assert.deepEqual(turnsDue(ITEMS, retried, NOON + DAY_MS), [0, 1, 2, 3, 4]);
  assert.deepEqual(turnsDue([], retried, NOON + DAY_MS), [0], "also once its game is no longer among the latest");
  const solved = after(retried, ITEMS[0], true, NOON + DAY_MS);
  assert.deepEqual(turnsDue(ITEMS, solved, NOON + 2 * DAY_MS), [1, 2, 3, 4]);
});

test("of two tries the later one stays, whichever side has it and whatever the clock says", () => {
  const solved = after({}, ITEMS[0], true, NOON);
  const failed = after(solved, ITEMS[0], false, NOON - DAY_MS);
  assert.equal(failed["game:0"].state, "failed");
  assert.deepEqual(mergeTries(solved, failed), failed);
  assert.deepEqual(mergeTries(failed, solved), failed);
});

test("only the latest tries are kept", () => {
  const many = Array.from({ length: MOST_TRIES + 5 }, (_, at) => [`game:${at}`, { state: "solved", at }]);
  const kept = Object.keys(mergeTries({ "game:0": { state: "solved", at: NOON } }, Object.fromEntries(many)));
  assert.deepEqual([kept.length, kept[0], kept.at(-1)], [MOST_TRIES, "game:6", "game:0"]);
});
