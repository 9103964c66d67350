// What a PositionController says first of a position.

import assert from "node:assert/strict";
import { test } from "node:test";
import "./controller-support.js";
import { translatorFor } from "./languages.js";

const { Coach, loadHints } = await import("../../www/board/coach.js");
const { PositionController, build } = await loadHints();
const english = await translatorFor("en");

const createController = () => new PositionController(build, new Coach(() => {}), () => {});

function answer(text, mines = null, cut = []) {
  return createController().answer({ cells: text.split("/"), mines, cut }, new AbortController().signal);
}

test("safe cells come with a proof, and a flag on one is wrong", async () => {
  const { hint, ...found } = await answer("#FF#/1110");
  assert.equal(found.type, "safe");
  assert.deepEqual(found.wrong_flags, [[0, 2]]);
  assert.deepEqual(found.mines, [[0, 1]]);
  assert.deepEqual([hint.account.finding, hint.account.cell], ["safe", [0, 2]]);
});

test("with no safe move there is a guess only if the total is known", async () => {
  const counted = await answer("#1#", 1);
  assert.deepEqual([counted.type, counted.could_change, counted.hint.account.probability], ["no_safe_move", [], 0.5]);
  const cut = await answer("#1#", null, ["right"]);
  assert.deepEqual(cut, { type: "no_safe_move", mines: [], could_change: ["more_board"], hint: null });
});

test("a hint that names no cell says what could change that", async () => {
  const controller = createController();
  controller.pose({ cells: ["#1##"], mines: null });
  await controller.hint();
  assert.equal(controller.describeProspects(english), "The mine count could change that.");
});

test("a position that no board fits names its fault", async () => {
  assert.deepEqual(await answer("#4#", null, ["left"]), { type: "numbers", numbers: [[0, 1]] });
  assert.deepEqual(await answer("#1#", 2), { type: "total", fitting: 1 });
});
