// The element's controller, with the real rules and no DOM.

import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { pass, reset, SLOW, stored, until, WALL, workers } from "./controller-support.js";
import { loadPlay } from "../../www/engine/play.js";
import { GameController } from "../../www/widget/controller/game-controller.js";
import { LocalStore } from "../../www/widget/store/local-store.js";

beforeEach(reset);

/** A controller as an element in a page sets it up, with the snapshots that it has published. */
function open(options = { layout: WALL }, key = null) {
  const snapshots = [];
  const controller = new GameController((snapshot) => snapshots.push(snapshot));
  controller.setBoard(options);
  if (key) controller.setStore(new LocalStore(key));
  controller.setPresence("seen");
  return {
    controller,
    ready: controller.ready,
    shown: () => snapshots.at(-1),
    news: () => snapshots.flatMap(({ news }) => news?.type ?? []),
    reveal: (...cell) => controller.call({ type: "move", kind: "reveal", cell }),
    tap: (...cell) => controller.input({ type: "tap", kind: "reveal", cell }),
    settled: () => controller.save(),
  };
}

test("input comes out as one snapshot a change, and mere motion as none", async () => {
  const { controller, ready, shown, news, settled } = open();
  await ready;
  const mouse = (action) => controller.input({ type: "mouse", action, point: { x: 0.5, y: 1.5 }, moment: 0 });
  const before = shown();
  mouse("motion");
  await settled();
  assert.equal(shown(), before);
  mouse("left_down");
  await settled();
  assert.deepEqual([...shown().pressed], [6]);
  mouse("left_up");
  await settled();
  assert.deepEqual(shown().news.move, { kind: "reveal", row: 1, col: 0, opened: 8 });
  assert.deepEqual([news(), shown().state.cells[1], before.state.cells[1]], [["new", "move"], "03####", "######"]);
});

test("the flag chord is off until it is set, and is help once it has flagged", async () => {
  const { controller, ready, shown, tap, settled } = open();
  await ready;
  const tapped = async (...cell) => {
    tap(...cell);
    await settled();
    const { state, summary } = shown();
    return [state.cells[1], summary.flagged, summary.assisted];
  };
  await tapped(0, 0);
  assert.deepEqual(await tapped(1, 1), ["03####", false, false]);
  controller.configure({ clickChords: false, flagChord: true, odds: false });
  assert.deepEqual(await tapped(0, 0), ["03####", false, false]);
  assert.deepEqual(await tapped(1, 1), ["03F###", true, true]);
  assert.deepEqual(shown().news.move, { kind: "flag", row: 1, col: 1, opened: 0 });
});

test("a click before the rules have loaded shows at once, and is played", async () => {
  const { shown, tap, settled } = open();
  tap(0, 5);
  assert.deepEqual([shown().waitingFor, shown().pressed, shown().state.mines], ["rules", [5], 3]);
  await settled();
  assert.deepEqual([shown().waitingFor, shown().state.cells[0]], [undefined, "###200"]);
});

test("it is dropped if another game arrives than the one that was shown", async () => {
  const first = open();
  await first.reveal(0, 0);
  const bytes = await first.controller.save();
  const { controller, shown, tap, settled } = open();
  controller.call({ type: "load", bytes });
  tap(0, 2);
  await settled();
  assert.equal(shown().state.status, "playing");
});

test("early clicks after the first opening are dropped, since no number had been seen", async () => {
  const { controller, shown, tap, settled } = open();
  controller.input({ type: "tap", kind: "flag", cell: [1, 2] });
  tap(0, 5);
  tap(0, 2);
  assert.deepEqual(shown().pressed, [5]);
  await settled();
  assert.deepEqual([shown().state.status, shown().state.opened, shown().state.flags], ["playing", 12, 1]);
});

test("a board that is asked for before the rules have loaded shows at once, and takes a click", async () => {
  const { controller, shown, tap, settled } = open();
  const refused = controller.call({ type: "new_game", options: { layout: 5 } });
  controller.call({ type: "new_game", options: { rows: 20, mines: 40 } });
  assert.deepEqual([shown().state.rows, controller.choice], [20, { rows: 20, mines: 40 }]);
  tap(15, 0);
  await assert.rejects(refused, { code: "invalid_option" });
  await settled();
  assert.equal(shown().state.cells[15][0], "0");
});

test("a kept game is announced as loading, with no choice until it arrives", async () => {
  await open({ layout: WALL }, "key").reveal(0, 0);
  pass(250);
  const { controller, shown, ready } = open({ layout: WALL }, "key");
  assert.deepEqual([shown().waitingFor, controller.choice], ["rules", null]);
  await ready;
  assert.deepEqual([shown().waitingFor, controller.choice], [undefined, { layout: WALL }]);
});

test("a refused call changes nothing and holds up no other", async () => {
  const { controller, reveal } = open();
  const [refused, played] = [controller.call({ type: "new_game", options: { rows: 0 } }), reveal(0, 0)];
  await assert.rejects(refused, { code: "invalid_option" });
  assert.equal((await played).opened, 8);
  assert.deepEqual(controller.choice, { layout: WALL });
});

test("the clock ticks, and leaves out pauses, hidden time and the time after the end", async () => {
  const { controller, shown, reveal } = open();
  await reveal(0, 0);
  pass(1000);
  assert.equal(shown().timeMs, 1000);
  await controller.call({ type: "pause", paused: true });
  assert.deepEqual([shown().isStopped, shown().state.cells[0]], [true, "######"]);
  pass(5000);
  await controller.call({ type: "pause", paused: false });
  controller.setPresence("hidden");
  pass(5000);
  controller.setPresence("seen");
  pass(500);
  await reveal(0, 2);
  pass(7000);
  await controller.call({ type: "undo" });
  assert.equal(controller.summary.time_ms, 1500);
});

test("a player's input does not reach a paused board", async () => {
  const { controller, reveal, tap, settled } = open();
  await reveal(0, 0);
  controller.input({ type: "pause" });
  tap(0, 2);
  await settled();
  assert.deepEqual([controller.boardState.status, controller.isPaused], ["playing", true]);
});

test("a loaded game leaves the player's choice alone", async () => {
  const other = open({ level: "intermediate" });
  const { controller } = open({ level: "expert", no_guess: true });
  assert.equal((await controller.call({ type: "load", bytes: await other.controller.save() })).cols, 16);
  await controller.call({ type: "new_game" });
  assert.deepEqual([controller.summary.level, controller.summary.no_guess], ["expert", true]);
  await assert.rejects(controller.call({ type: "choose", options: { mines: -1 } }), { code: "invalid_option" });
  assert.equal((await controller.call({ type: "choose", options: { rows: 5 } })).rows, 16);
  assert.equal((await controller.call({ type: "new_game" })).rows, 5);
});

test("a slow deal holds later moves back, and is not on the clock", async () => {
  const { controller, shown, reveal } = open(SLOW);
  const [opened, flagged] = [reveal(50, 50), controller.call({ type: "move", kind: "flag", cell: [0, 0] })];
  await until(() => workers[0]?.order);
  assert.equal(shown().waitingFor, "deal");
  pass(60_000);
  await workers[0].finish();
  assert.deepEqual([(await opened).flags, (await flagged).flags], [0, 1]);
  assert.deepEqual([controller.summary.time_ms, workers[0].hasEnded, shown().waitingFor], [0, true, undefined]);
});

test("a new game cancels the slow deals before it", async () => {
  const { controller, reveal } = open(SLOW);
  const moves = [reveal(50, 50), reveal(10, 10)];
  await until(() => workers[0]?.order);
  assert.equal((await controller.call({ type: "new_game", options: {} })).rows, 9);
  assert.deepEqual(
    (await Promise.all(moves)).map(({ status }) => status),
    ["ready", "ready"],
  );
  assert.deepEqual(
    workers.map(({ hasEnded }) => hasEnded),
    [true],
  );
});

test("hints take effect in call order, outlast a flag and count as help", async () => {
  const { controller, shown, reveal } = open();
  await Promise.all([reveal(0, 0), controller.hint(), controller.hint()]);
  assert.deepEqual([shown().hint.stage, controller.summary.assisted], [1, true]);
  await controller.call({ type: "move", kind: "flag", cell: [0, 2] });
  assert.equal(shown().hint.stage, 1);
  await reveal(0, 5);
  assert.equal(shown().hint, undefined);
});

test("a game is kept shortly after a move, at once at its end, and with its time when the tab goes", async () => {
  const { controller, reveal } = open({ layout: WALL }, "key");
  const keptGame = async () => {
    const copy = open({ layout: WALL }, "key");
    await copy.ready;
    copy.controller.setPresence("removed");
    return copy.controller;
  };
  await reveal(0, 0);
  assert.equal(stored.size, 0);
  pass(250);
  pass(4000);
  controller.setPresence("hidden");
  assert.equal((await keptGame()).summary.time_ms, 4250);
  await reveal(0, 2);
  assert.equal((await keptGame()).boardState.status, "lost");
});

test("taking up a kept game, showing it and hiding it are no change", async () => {
  const busy = open({ layout: WALL }, "key");
  await busy.reveal(0, 0);
  pass(250);
  const idle = open({ layout: WALL }, "key");
  await idle.ready;
  await busy.reveal(0, 5);
  pass(250);
  const latest = stored.get("key");
  for (const presence of ["hidden", "seen", "hidden", "removed"]) idle.controller.setPresence(presence);
  pass(250);
  assert.equal(stored.get("key"), latest);
});

test("each state is the whole board's, and leaves the earlier ones as they were", async () => {
  const { rust } = await loadPlay();
  const { controller, shown } = open({ rows: 12, cols: 7, mines: 10, seed: 4 });
  const seen = [];
  for (let step = 0; step < 300; step++) {
    const cell = [(step * 5) % 12, (step * 3) % 7];
    const move = { type: "move", kind: ["reveal", "flag", "chord", "flag", "reveal"][step % 5], cell };
    await controller.call(shown()?.state.status === "lost" || step % 11 === 10 ? { type: "undo" } : move);
    seen.push([shown().state, rust.board_state(rust.load_game(await controller.save()))]);
  }
  for (const [state, whole] of seen) assert.deepEqual(state, whole);
  assert.ok(seen.some(([{ status }]) => status === "lost"));
});

test("a move on the largest board fetches only its own row from the rules", async () => {
  const { controller, reveal } = open({ rows: 255, cols: 255, mines: 13_000, seed: 1 });
  await reveal(9, 9);
  const decoded = mock.method(TextDecoder.prototype, "decode");
  await controller.call({ type: "move", kind: "flag", cell: [200, 200] });
  const rows = decoded.mock.calls.flatMap(({ result }) => (result.length >= 255 ? result : []));
  assert.deepEqual(rows, [controller.boardState.cells[200]]);
});
