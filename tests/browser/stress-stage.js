// Takes chance and timing out of a page, so that a seed repeats a run. Random numbers come from the seed, and whatever
// the browser does in its own time is waited for. The clock is Playwright's.

import { Dice } from "./stress-dice.js";

export { setHidden } from "./tab-states.js";

/** The real one, since this runs before the clock is installed. */
const requestFrame = requestAnimationFrame.bind(window);
const nextFrame = () => new Promise(requestFrame);
const nextTask = () => scheduler.postTask(() => {}, { priority: "background" });

const underWay = new Set();
let begun = 0;
/** By worker, a promise of the function that hands over its answer. */
const jobs = new Map();
export let jobsSent = 0;

function track(promise) {
  const ended = promise.catch(() => {}).then(() => underWay.delete(ended));
  underWay.add(ended);
  begun++;
  return promise;
}

/** Stands in for `import()`, which cannot be watched. */
export const load = (address) => track(import(new URL(address, location.href).href));

const firstOf = (target, ...types) =>
  new Promise((done) => types.forEach((type) => target.addEventListener(type, done)));

/** @param ending Turns what the method gives into a promise of its end. */
function watch(owner, name, ending = (promise) => promise) {
  const method = owner[name];
  owner[name] = function (...args) {
    const result = method.apply(this, args);
    track(ending(result));
    return result;
  };
}

function holdAnswers() {
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (job) {
    jobsSent++;
    const { onmessage } = this;
    jobs.set(this, new Promise((done) => (this.onmessage = (answer) => done(() => onmessage(answer)))));
    postMessage.call(this, job);
  };
  Worker.prototype.terminate = function () {
    jobs.delete(this);
    terminate.call(this);
  };
}

/**
 * Waits until only time, a worker or an input can change the page.
 * @param isInFront A tab behind another gets only one frame a second, and takes no input that would need one.
 */
export async function settle(isInFront = true) {
  for (let before; before !== begun;) {
    await Promise.all(underWay);
    before = underWay.size === 0 ? begun : undefined;
    // Two, as what one frame lays out is observed in the next.
    await (isInFront ? nextFrame().then(nextFrame) : nextTask());
  }
}

/** Lets the workers finish, and the jobs that follow from theirs. */
export async function answerJobs() {
  for (await settle(); jobs.size > 0; await settle()) (await jobs.values().next().value)();
}

/** Back or Forward, as far as that stays in this document. */
export async function traverse(step) {
  await settle();
  const entry = navigation.entries()[navigation.currentEntry.index + step];
  if (entry?.sameDocument) await navigation.traverseTo(entry.key).finished;
  await settle();
}

/** A lock is under way until it is held or refused. */
function watchLocks() {
  const { request } = LockManager.prototype;
  LockManager.prototype.request = function (name, ...rest) {
    const hold = rest.pop();
    const { promise: granted, resolve } = Promise.withResolvers();
    const released = request.call(this, name, ...rest, (lock) => (resolve(), hold(lock)));
    track(Promise.race([granted, released]));
    return released;
  };
}

/** @param seed The tab's. Each of its documents gets other bytes. */
export function seedRandomness(seed) {
  sessionStorage.documents = Number(sessionStorage.documents ?? 0) + 1;
  const dice = new Dice(seed + Number(sessionStorage.documents));
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.forEach((_, index) => (bytes[index] = dice.below(256)));
    return array;
  };
  Math.random = () => dice.below(2 ** 32) / 2 ** 32;
}

/** Animations run in real time, and a shaking board is not where a click expects it. */
function skipAnimations() {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames) {
    return animate.call(this, frames, 0);
  };
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("::part(aside) { animation: none !important }");
  document.adoptedStyleSheets = [sheet];
}

function watchPictures() {
  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function (accept, ...format) {
    track(new Promise((done) => toBlob.call(this, done, ...format)).then(accept));
  };
}

function watchImages() {
  globalThis.Image = class extends Image {
    constructor() {
      super();
      track(firstOf(this, "load", "error"));
    }
  };
}

skipAnimations();
watchPictures();
for (const name of ["fetch", "createImageBitmap"]) watch(window, name);
watch(OffscreenCanvas.prototype, "convertToBlob");
watchImages();
for (const name of ["arrayBuffer", "json"]) watch(Response.prototype, name);
for (const name of ["compile", "instantiate"]) watch(WebAssembly, name);
for (const name of ["arrayBuffer", "text"]) watch(Blob.prototype, name);
watch(IDBFactory.prototype, "open", (request) => firstOf(request, "success", "error"));
watch(IDBDatabase.prototype, "transaction", (transaction) => firstOf(transaction, "complete", "abort"));
// A new tab is blank at first, and has none.
if (navigator.locks) watchLocks();
holdAnswers();
