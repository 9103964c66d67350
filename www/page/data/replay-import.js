// Brings many replay files into the history. It goes on wherever the player goes on the page.

import { imports as importWords } from "words:imports";
import { codeOf } from "../../engine/errors.js";
import { loadFull } from "../../engine/full.js";
import { notice } from "../shell/notice.js";
import { go } from "../shell/router.js";
import { words } from "../shell/words.js";
import { addImported, listImports } from "./imports.js";
import { settle } from "./journal.js";
import { listFiles } from "./list-files.js";
import { ownerOf } from "./index-keys.js";
import { announcePast } from "./past.js";
import { readReplays } from "./read-replays.js";

const text = words.adding(importWords);

/** @import { Brought } from "../shell/local-files.js" */

export const IMPORTS_ADDRESS = "#you/history/imports";

/** So many are read, and then stored together. */
const FILES_AT_ONCE = 50;

/** Fires `change` as an import begins, goes on and ends. */
export const importing = new EventTarget();
const announce = () => importing.dispatchEvent(new Event("change"));

export class ReplayImport {
  /** @type {"running" | "done" | "cancelled" | "cannot_save" | "failed" | "not_loaded"} */
  status = "running";
  batch = 0;
  files = 0;
  added = 0;
  alreadyHere = 0;
  /** @type {import("./read-replays.js").Skipped[]} */
  skipped = [];
  /** @type {Map<string, number>} How many of the games are each owner's. */
  #games = new Map();
  /** @type {Brought[]} */
  #waiting = [];
  #life = new AbortController();

  get filesDone() {
    return this.added + this.alreadyHere + this.skipped.length;
  }

  /** Whose games most of them are. */
  get mainOwner() {
    return [...this.#games].sort((a, b) => b[1] - a[1]).at(0)?.[0];
  }

  /** @param {Brought[]} brought */
  add(brought) {
    this.#waiting = this.#waiting.concat(brought);
  }

  /** What has been added stays. */
  cancel() {
    this.status = "cancelled";
    this.#life.abort();
  }

  async run() {
    try {
      await this.#takeAll();
      if (this.status === "running") this.status = "done";
    } catch (error) {
      if (codeOf(error) === "load_failed") this.status = "not_loaded";
      else this.status = error instanceof DOMException ? "cannot_save" : "failed";
    }
  }

  async #takeAll() {
    const { signal } = this.#life;
    // A game that has just ended here must be in the database, to be known in a file.
    const [build, [latest]] = await Promise.all([loadFull(), listImports(), settle()]);
    this.batch = Math.max(Date.now(), (latest?.batch ?? 0) + 1);
    while (this.#waiting.length > 0 && !signal.aborted) {
      const listed = await listFiles(this.#waiting.splice(0), signal);
      this.files += listed.length;
      for (let at = 0; at < listed.length && !signal.aborted; at += FILES_AT_ONCE) {
        announce();
        const { plays, skipped } = await readReplays(build, listed.slice(at, at + FILES_AT_ONCE), this.batch, signal);
        if (signal.aborted) return;
        this.skipped.push(...skipped);
        for (const { play, isNew } of await addImported(plays)) this.#count(ownerOf(play), isNew);
      }
    }
  }

  /**
   * @param {string} owner
   * @param {boolean} isNew
   */
  #count(owner, isNew) {
    this.#games.set(owner, (this.#games.get(owner) ?? 0) + 1);
    if (isNew) this.added += 1;
    else this.alreadyHere += 1;
  }
}

/** @type {ReplayImport | undefined} The one that is running, or else the last of this visit. */
export let latestImport;

/** @param {number} batch Of an import that has been taken out, so that its summary is no longer true. */
export function forgetImport(batch) {
  if (latestImport?.batch === batch) latestImport = undefined;
}

/** @param {Brought[]} brought During an import, they become part of it. */
export async function importReplays(brought) {
  if (location.hash !== IMPORTS_ADDRESS) go(IMPORTS_ADDRESS);
  if (latestImport?.status === "running") return latestImport.add(brought);
  const started = new ReplayImport();
  latestImport = started;
  started.add(brought);
  announce();
  await started.run();
  if (started.added > 0) announcePast();
  announce();
  if (location.hash === IMPORTS_ADDRESS) return;
  const said = text(started.status === "done" ? "import_done" : "import_stopped");
  notice(said, { label: text("import_details"), run: () => go(IMPORTS_ADDRESS) });
}
