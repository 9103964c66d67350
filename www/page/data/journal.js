// The one way in which a play that is being played gets into the database. It is noted in localStorage first, which a
// closing tab cannot cut short, and any tab then moves it on.

import * as v from "valibot";
import { parseOrText, PREFIX } from "../../common/storage.js";
import { comebacksOf } from "./daily-tries.js";
import { connect, ifPossible, PLAYS, SUMS, TOTALS, transact } from "./database.js";
import { toRecord } from "./index-keys.js";
import { merge, StoredPlay, toJson } from "./play.js";
import { localEntries } from "./stored-value.js";
import { reportSaving } from "./unsaved.js";

/** @import { Play } from "./play.js" */

export const PENDING = `${PREFIX}pending.`;
export const LAST_ORDER = "last_order";

/** Where the database does not work, the notes must leave the running game room. Past these, plays wait in memory. */
const MOST = { recordings: 100, characters: 1_000_000, results: 1000 };
/** A longer save would hold up a click, so a change to it is noted only if the database is slow or the page is left. */
const LONG_SAVE_BYTES = 16_000;

/** @type {Map<string, Play>} What this tab has added, and the database has not taken. */
const unsaved = new Map();
/** @type {Set<string>} The ids of those that are only in memory. */
const unnoted = new Set();
/** @type {string | undefined} */
let runningId;
let lastOrder = 0;
/** @type {Promise<unknown>} */
let latestWrite = Promise.resolve();
/** @type {Promise<boolean | undefined> | undefined} The queued write to the database. It will take every play that is waiting when it starts. */
let nextWrite;

/** @param {string} text */
export function readNote(text) {
  const { success, output } = v.safeParse(StoredPlay, parseOrText(text));
  return success ? output : undefined;
}

const readNotes = () => localEntries((key) => key.startsWith(PENDING));

/** @param {Play} play */
const turnOf = ({ ending, order }) => ending?.order ?? order;

/** Every play that the database lacks, from closed tabs too, in the order of play. */
export function waitingPlays(notes = readNotes()) {
  const plays = new Map(unsaved);
  for (const play of notes.flatMap(([, text]) => readNote(text) ?? [])) {
    const own = plays.get(play.id);
    plays.set(play.id, own ? merge(play, own) : play);
  }
  return [...plays.values()].sort((a, b) => turnOf(a) - turnOf(b));
}

/** @param {Play} play */
function note(play) {
  const key = PENDING + play.id;
  const whole = merge(readNote(localStorage.getItem(key) ?? ""), play);
  const text = toJson(whole);
  const others = Object.keys(localStorage).filter((other) => other.startsWith(PENDING) && other !== key);
  const size = () => others.reduce((sum, other) => sum + `${localStorage.getItem(other)}`.length, text.length);
  const hasRoom = others.length === 0 || (others.length < MOST.recordings && size() <= MOST.characters);
  if (hasRoom || play.id === runningId) {
    localStorage.setItem(key, text);
    unnoted.delete(play.id);
  } else if (play.ending && others.length < MOST.results) {
    localStorage.setItem(key, toJson({ ...whole, recording: undefined }));
  } else localStorage.removeItem(key);
}

/** @param {Iterable<string>} ids */
function tryToNote(ids) {
  try {
    for (const id of ids) note(/** @type {Play} */ (unsaved.get(id)));
  } catch {
    // Storage is blocked or full.
  }
}

/**
 * Adds a win after an undo to the stored totals, which never read a play twice.
 * @param {import("./database.js").Transaction<"readwrite">} transaction
 * @param {Play} play
 */
async function addComeback(transaction, play) {
  const sums = transaction.objectStore(SUMS);
  const totals = await sums.get(TOTALS);
  totals?.comebacks?.push(...comebacksOf(play));
  if (totals) await sums.put(totals, TOTALS);
}

/**
 * Numbers a play, and merges it with its record.
 * @param {import("./database.js").Transaction<"readwrite">} transaction
 * @param {Play} play
 * @param {number} last The highest number so far.
 * @returns {Promise<number>} The highest now.
 */
async function store(transaction, play, last) {
  const plays = transaction.objectStore(PLAYS);
  /** @type {Play | undefined} */
  const held = await plays.get(play.id);
  const isChange = !held || play.revision > held.revision || (play.ending && !held.ending);
  const order = isChange ? Math.max(last + 1, play.order) : held.order;
  const onBoard = IDBKeyRange.bound([play.board ?? ""], [play.board ?? "", Infinity]);
  const is_repeat =
    held?.is_repeat ?? (await plays.index("on_board").getAllKeys(onBoard, 2)).some((id) => id !== play.id);
  const restarted = Boolean(is_repeat && play.ending?.result.date);
  const ending = play.ending && { order, result: { ...play.ending.result, restarted } };
  const merged = merge(held, { ...play, order, is_repeat, ending });
  await plays.put(toRecord(merged));
  if (merged.comeback && !held?.comeback) await addComeback(transaction, merged);
  return Math.max(last, order);
}

async function writeWaiting() {
  await connect();
  const notes = readNotes();
  const own = [...unsaved.values()];
  const plays = waitingPlays(notes);
  if (plays.length === 0) return true;
  await transact("readwrite", async (transaction) => {
    let last = (await transaction.objectStore(SUMS).get(LAST_ORDER)) ?? 0;
    for (const play of plays) last = await store(transaction, play, last);
    await transaction.objectStore(SUMS).put(last, LAST_ORDER);
  });
  // What was added again meanwhile has yet to be written.
  for (const { id } of own.filter((play) => unsaved.get(play.id) === play)) {
    unsaved.delete(id);
    unnoted.delete(id);
  }
  for (const [key, text] of notes)
    if (localStorage.getItem(key) === text && readNote(text)) localStorage.removeItem(key);
  return true;
}

/**
 * Writes the waiting plays to the database. One write runs at a time, so a backlog is written once.
 * @returns {Promise<boolean | undefined>} Whether they are all there.
 */
export function settle() {
  if (nextWrite) return nextWrite;
  const write = latestWrite.then(() => {
    nextWrite = undefined;
    return writeWaiting();
  });
  latestWrite = write.catch(() => {});
  nextWrite = ifPossible(write).then((isDone) => {
    if (!isDone) tryToNote(unnoted);
    reportSaving(writeAgain, Boolean(isDone) || unnoted.size === 0);
    return isDone;
  });
  return nextWrite;
}

function writeAgain() {
  tryToNote(unnoted);
  settle();
}

/**
 * @param {Play} play Its numbers in the order of play are given here.
 * @param {{ isRunning: boolean, isUrgent: boolean }} how
 */
export function addPlay(play, { isRunning, isUrgent }) {
  // The clock only spaces the numbers out, so that two devices' games interleave. They rise whatever it says.
  lastOrder = Math.max(lastOrder + 1, Date.now());
  const ending = play.ending && { ...play.ending, order: lastOrder };
  unsaved.set(play.id, merge(unsaved.get(play.id), { ...play, order: lastOrder, ending }));
  unnoted.add(play.id);
  runningId = isRunning ? play.id : undefined;
  if (isUrgent || (play.recording?.save.length ?? 0) < LONG_SAVE_BYTES) tryToNote([play.id]);
  return settle();
}

/**
 * @param {() => void} onEnding Called when a game has ended in another tab, once this one is in view.
 * @param {AbortSignal} [signal]
 */
export function followEndingsElsewhere(onEnding, signal) {
  const hear = (/** @type {StorageEvent} */ { key, newValue }) => {
    if (!key?.startsWith(PENDING) || !readNote(newValue ?? "")?.ending) return;
    if (document.hidden) document.addEventListener("visibilitychange", onEnding, { signal });
    else onEnding();
  };
  addEventListener("storage", hear, { signal });
}

lastOrder = Math.max(0, ...waitingPlays().map(({ order }) => order));
addEventListener("pagehide", () => tryToNote(unnoted));
