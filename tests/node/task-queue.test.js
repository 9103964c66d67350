import assert from "node:assert/strict";
import { test } from "node:test";
import { TaskQueue } from "../../www/widget/controller/task-queue.js";

const aborted = (signal) => new Promise((done) => (signal.aborted ? done() : signal.addEventListener("abort", done)));

test("a task waits for a slow one before it, and for one that fails", async () => {
  const [queue, order] = [new TaskQueue(), []];
  queue.add(() => new Promise(setImmediate).then(() => order.push("slow")));
  const failed = queue.add(() => Promise.reject(new Error("refused")));
  await queue.add(() => order.push("last"));
  await assert.rejects(failed, /refused/);
  assert.deepEqual(order, ["slow", "last"]);
});

test("hurrying aborts the tasks added before it, and no later one", async () => {
  const queue = new TaskQueue();
  const earlier = [queue.add(aborted), queue.add(aborted)];
  queue.hurry(() => new Promise(setImmediate));
  assert.equal(await queue.add((signal) => signal.aborted), false);
  await Promise.all(earlier);
});

test("nothing is aborted if the check fails, and an idle queue is not checked", async () => {
  const queue = new TaskQueue();
  let checks = 0;
  const refuse = async () => assert.fail(`check ${++checks}`);
  await queue.hurry(refuse);
  const task = queue.add((signal) => new Promise(setImmediate).then(() => signal.aborted));
  await queue.hurry(refuse);
  assert.deepEqual([await task, checks], [false, 1]);
});
