// The ids of the games that release 1 stored, as the element's controller gives them.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { reset } from "./controller-support.js";
import { GameController } from "../../www/widget/controller/game-controller.js";

const { exported } = JSON.parse(readFileSync(new URL("../fixtures/release-1.json", import.meta.url), "utf8"));
const { replays, results, shelf } = exported.collections;

beforeEach(reset);

const load = (controller, bytes) => controller.call({ type: "load", bytes, wait: false });

async function open(save) {
  const controller = new GameController(() => {});
  controller.setBoard({});
  controller.setPresence("seen");
  await load(controller, Buffer.from(save, "base64"));
  return controller;
}

test("a game that ended before it was saved keeps its id and its figures", async () => {
  assert.ok(replays.length > 0);
  for (const { game, ended_at } of replays) {
    const [{ summary }, result] = [await open(game), results.find((result) => result.ended_at === ended_at)];
    assert.equal(summary.id, parseInt(result.id, 16));
    for (const name of ["time_ms", "clicks", "bbbv", "bbbv_solved", "origin", "eligible"])
      assert.equal(summary[name], result[name], name);
  }
});

test("a game that ends after it was saved gets the id that release 1 gave it", async () => {
  for (const [save, id] of [
    [exported.game, 4496057068509275],
    [shelf[0].game, 4489729120817278],
  ]) {
    const controller = await open(save);
    const { rows, cols } = await load(controller, await controller.save());
    for (let cell = 0; cell < rows * cols; cell++)
      await controller.call({ type: "move", kind: "reveal", cell: [Math.floor(cell / cols), cell % cols] });
    assert.equal(controller.summary.id, id);
  }
});
