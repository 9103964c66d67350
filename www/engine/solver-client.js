// Runs the jobs of src/wasm: at once if a frame is enough, else in a worker, or where none can start, after a paint.

import { codedError, codeOf } from "./errors.js";
import { download } from "./loading.js";

/**
 * @import { Build } from "./loading.js"
 * @import { GameError } from "./types.js"
 * @typedef {import("./full.js").FullBuild["rust"]} Rust
 * @typedef {{ answer?: any, error?: GameError }} Reply
 */

/** @type {Map<URL, string>} */
const copies = new Map();

/**
 * The ways to reach a worker's script, best first. One that a policy blocks is dropped, so that it trips only once.
 * @type {Set<(script: URL) => Promise<URL | string | undefined>>}
 */
const scriptSources = new Set([
  async (script) => (script.origin === globalThis.origin ? script : undefined),
  // A worker's script cannot come from another origin, but a copy of it can.
  async (script) => {
    if (!copies.has(script)) {
      copies.set(script, URL.createObjectURL(new Blob([await download(script)], { type: "text/javascript" })));
    }
    return copies.get(script);
  },
]);

/**
 * Hands a job's answer to `accept`, unless `signal` is aborted while the job is in the background.
 * @template {keyof Rust & `${string}_job`} Job
 * @param {Build<Pick<Rust, NoInfer<Job>>>} build
 * @param {Job} job
 * @param {Parameters<Rust[Job]> extends [...infer Args, quick: boolean] ? Args : never} args
 * @param {AbortSignal} signal
 * @param {(answer: Extract<ReturnType<Rust[Job]>, { type: "done" }>["answer"]) => void} accept
 * @returns {Promise<void> | undefined} Nothing if it is done already.
 */
export function solve({ rust, module, worker }, job, args, signal, accept) {
  const runHere = (/** @type {boolean} */ quick) => Reflect.apply(rust[job], null, [...args, quick]);
  const attempt = runHere(true);
  if (attempt.type === "done") return void accept(attempt.answer);
  return inBackground(worker, { module, job, args }, () => runHere(false), signal).then(({ answer, error }) => {
    if (signal.aborted) return;
    if (error) throw codedError(error.code, error.message, error.details);
    accept(answer);
  });
}

/**
 * @param {URL} script
 * @param {object} order
 * @param {() => Reply} runHere
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>} An empty one if aborted.
 */
export async function inBackground(script, order, runHere, signal) {
  if (signal.aborted) return {};
  const aborted = whenAborted(signal);
  for (const source of scriptSources) {
    /** @type {Worker | undefined} */
    let worker;
    try {
      const address = await Promise.race([source(script), aborted]);
      if (signal.aborted) return {};
      if (!address) continue;
      worker = new Worker(address);
      return (await Promise.race([ask(worker, order), aborted])) ?? {};
    } catch (error) {
      if (codeOf(error) !== "load_failed") scriptSources.delete(source);
    } finally {
      // This is also the only way to interrupt it.
      worker?.terminate();
    }
  }
  await afterPaint();
  return signal.aborted ? {} : runHere();
}

/**
 * @param {Worker} worker
 * @param {object} order
 * @returns {Promise<Reply>} It rejects if the worker does not start.
 */
function ask(worker, order) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => reject(event.preventDefault());
    worker.postMessage(order);
  });
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<undefined>}
 */
export function whenAborted(signal) {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(undefined);
    else signal.addEventListener("abort", () => resolve(undefined));
  });
}

function afterPaint() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A hidden tab paints nothing.
    setTimeout(resolve, 200);
  });
}
