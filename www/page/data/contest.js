// A challenge as one of its players sees it, and the words for that. The rules have loaded.

import { challenge } from "words:challenge";
import { full } from "../../engine/full.js";
import { nameBoard, nameOrigin } from "../shell/board-names.js";
import { percentage, seconds } from "../shell/numbers.js";
import { words } from "../shell/words.js";
import { boardOf } from "./board-key.js";
import { gameTime } from "./game-time.js";
import { settings } from "./settings.js";

/** @typedef {import("../../engine/types.js").RunResult} RunResult */

export const text = words.adding(challenge);

/** The two players of a race against a replay. */
export const REPLAY_RACE = { ghost: 1, own: 2 };

/** A name that runs from right to left must not take the figures beside it along. */
export const isolated = (/** @type {string} */ name) => `\u2068${name}\u2069`;

/**
 * It agrees with the two times as they are shown, unless those look alike.
 * @param {number} fasterMs
 * @param {number} slowerMs
 */
function writeGap(fasterMs, slowerMs) {
  const tenths = Math.floor(slowerMs / 100) - Math.floor(fasterMs / 100);
  return settings.figures || tenths === 0 ? seconds(slowerMs - fasterMs) : words.tenths(100 * tenths);
}

export class Contest {
  /**
   * @param {string} runs
   * @param {number} player
   * @param {import("./challenges.js").Challenge} [record] Without one, it is a race against a replay.
   */
  constructor(runs, player, record) {
    this.runs = runs;
    this.record = record;
    this.facts = full().challenge_facts(runs);
    this.own = this.facts.results.find((result) => result.player === player);
    /** The best first. */
    this.rivals = this.facts.results.filter((result) => result !== this.own);
    /** @type {RunResult | undefined} */
    this.sender = this.rivals.find((result) => result.player === record?.sender) ?? this.rivals[0];
  }

  /** @param {import("./challenges.js").Challenge} record */
  static ofFriends(record) {
    return new Contest(record.runs, record.own[0], record);
  }

  /**
   * @param {string} ghost The replay's run.
   * @param {string} [own] The player's, once the race is over.
   */
  static ofReplay(ghost, own = ghost) {
    const runs = full().forgive_repeats(full().merge_challenges(ghost, own, new Uint32Array()));
    return new Contest(runs, REPLAY_RACE.own);
  }

  /** @param {string} run It stands for the player here, even if an earlier one was better. */
  withRun(run) {
    return new Contest(full().replace_run(this.runs, run), full().challenge_facts(run).sender, this.record);
  }

  /**
   * @param {string | undefined} run Of a game that has just ended.
   * @returns {Contest | undefined} That game against the others, on its merits, unless it is the one in the table.
   */
  rematch(run) {
    const latest = run ? this.withRun(run) : this;
    if (!latest.own || latest.own.time_ms === this.own?.time_ms) return;
    return new Contest(full().forgive_repeats(latest.runs), latest.own.player, this.record);
  }

  get boardName() {
    const { date, guesses } = this.facts;
    if (date) return nameOrigin({ origin: "daily", date });
    return [nameBoard(boardOf(this.facts)), guesses !== "luck" && text(guesses)].filter(Boolean).join(" · ");
  }

  /** @param {RunResult} result It may begin a sentence. A name that several have, "You" too, gets a number. */
  nameOf(result) {
    const you = text("run_you");
    if (result === this.own) return you;
    const labelOf = (/** @type {RunResult} */ { name }) => name || text(this.record ? "run_friend" : "run_ghost");
    const label = labelOf(result);
    const isAlike = (/** @type {string} */ other) => other.toLowerCase() === label.toLowerCase();
    const namesakes = this.rivals.filter((rival) => isAlike(labelOf(rival))).sort((a, b) => a.player - b.player);
    const number = namesakes.indexOf(result) + (isAlike(you) ? 2 : 1);
    const name = result.name ? isolated(label) : label;
    return namesakes.length > 1 || number > 1 ? `${name} (${number})` : name;
  }

  /** Who has won, in a sentence. */
  get verdict() {
    const { own, rivals } = this;
    if (!own) return text("verdict_unplayed");
    if (rivals.length === 0) return text("verdict_alone");
    const standing = { place: own.place, count: rivals.length + 1 };
    if (rivals.length > 1) return text(own.place === 1 ? "verdict_top" : "verdict_place", standing);
    return this.verdictAgainst(rivals[0].player);
  }

  /** @param {number} rival Who of these two has won. The player has a run. */
  verdictAgainst(rival) {
    const { own } = this;
    const [first, second] = this.facts.results.filter((result) => result === own || result.player === rival);
    if (first.place === second.place) return text("verdict_tie");
    const gapMs = second.won ? second.time_ms - first.time_ms : 0;
    const values = { name: this.nameOf(first), seconds: writeGap(first.time_ms, second.time_ms) };
    return text(`verdict_${first === own ? "won" : "lost"}${gapMs > 0 ? "_by" : ""}`, values);
  }

  /** Whether help or a repeat has put a better result below a worse one, which needs saying. */
  get hasDemotion() {
    return this.facts.results.some((result, index, all) => {
      const above = all[index - 1];
      return above?.won === result.won && (result.cleared - above.cleared || above.time_ms - result.time_ms) > 0;
    });
  }
}

/**
 * @param {Pick<RunResult, "won" | "time_ms" | "cleared">} result
 * @param {(ms: number) => string} [writeTime]
 */
export function describeScore({ won, time_ms, cleared }, writeTime = gameTime) {
  const values = { seconds: writeTime(time_ms), percent: percentage(cleared) };
  return text(won ? "run_won" : "run_lost", values);
}

/** @param {RunResult} result Empty if it was played straight. */
export function describeMarks({ helped, paused, repeat }) {
  const marks = [helped && text("conditions_help"), paused && text("conditions_pause"), repeat && text("run_repeat")];
  return marks.filter(Boolean).join(" · ");
}

/** @param {RunResult} result */
export function describeResult(result) {
  const marks = describeMarks(result);
  return marks ? text("run_marked", { result: describeScore(result), marks }) : describeScore(result);
}
