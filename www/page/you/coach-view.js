// The coach on the selected games: the trend at once, and the rest when they have been analysed.

import { fill, h } from "../../common/dom.js";
import { digestCurrent } from "../data/digests.js";
import { readSample } from "../data/sample.js";
import { remember } from "../shell/router.js";
import { describeFailure } from "../shell/words.js";
import { createBreakdown } from "./breakdown.js";
import { createComparer, nameDifference } from "./comparer.js";
import { createFindings } from "./findings.js";
import { firstPeriod, isFirstPeriod, spanOf } from "./periods.js";
import { groupsOf } from "./selection.js";
import { createTrend } from "./trend.js";
import { text } from "./words.js";

/**
 * @import { FullBuild } from "../../engine/full.js"
 * @import { PlayedGroup, Selection } from "./selection.js"
 * @typedef {{ games: import("../data/digests.js").DigestedGame[], report: import("../../engine/types.js").Report }} Coaching
 */

export class CoachView {
  element = h("div", { class: "coach" });
  #build;
  #groups;
  /** Ends the analysis of a selection that has made way. */
  #life = new AbortController();
  /** Aborts the analysis of the games being compared. */
  #comparison = new AbortController();

  /**
   * @param {FullBuild} build
   * @param {PlayedGroup[]} groups
   * @param {AbortSignal} signal
   */
  constructor(build, groups, signal) {
    this.#build = build;
    this.#groups = groups;
    signal.addEventListener("abort", () => this.#stop());
  }

  #stop() {
    this.#life.abort();
    this.#comparison.abort();
  }

  /**
   * @param {Selection} selection
   * @param {string[]} periods Those that have its games.
   * @param {Selection} [compared]
   * @returns {Promise<unknown>} Once all is shown, or the analysis has begun.
   */
  async show(selection, periods, compared) {
    this.#stop();
    const { signal } = (this.#life = new AbortController());
    const sample = await this.#sample(selection);
    if (signal.aborted) return;

    const advice = h("div", { class: "advice" });
    const breakdown = h("div");
    const trend = h("section", {}, h("h3", { class: "chapter" }, text("trend_heading")), ...createTrend(sample));
    const work = h("section", {}, h("h3", { class: "chapter" }, text("findings_heading")), advice);
    fill(this.element, h("div", { class: "columns" }, trend, work), breakdown);
    return this.#coach({ selection, sample }, advice, signal, (coaching) => {
      fill(advice, ...createFindings(coaching, selection.owner));
      if (coaching.games.length === 0) return;
      const others = [...(selection.period ? [] : firstPeriod(sample.games)), ...periods];
      return this.#showBreakdown(breakdown, { selection, periods: others, coaching }, compared);
    });
  }

  /**
   * @param {Coaching["games"]} games
   * @returns {Coaching}
   */
  #report(games) {
    return { games, report: this.#build.rust.coach_report(games.map(({ digest }) => digest)) };
  }

  /** @param {Selection} selection */
  #sample(selection) {
    return readSample(groupsOf(this.#groups, selection), spanOf(selection.period));
  }

  /**
   * @param {HTMLElement} holder
   * @param {{ selection: Selection, periods: string[], coaching: Coaching }} own
   * @param {Selection} [compared]
   */
  #showBreakdown(holder, { selection, periods, coaching }, compared) {
    const tables = h("div", { class: "columns" });
    /** @param {Selection} [other] */
    const compare = (other) => {
      this.#comparison.abort();
      this.#comparison = new AbortController();
      if (!other) return fill(tables, ...createBreakdown([{ name: "", ...coaching }]));
      // A short history's latest games would otherwise include its first.
      const from = isFirstPeriod(other.period) ? spanOf(other.period).to : -Infinity;
      const games = coaching.games.filter(({ ended_at }) => ended_at >= from);
      const own = { name: nameDifference(selection, other), ...this.#report(games) };
      const name = nameDifference(other, selection);
      return this.#coach({ selection: other }, tables, this.#comparison.signal, (theirs) =>
        fill(tables, ...createBreakdown([own, { name, ...theirs }])),
      );
    };
    const comparer = createComparer({ selection, periods, groups: this.#groups, compared }, (other) => {
      remember({ compared: other });
      compare(other);
    });
    fill(holder, comparer, tables);
    return compare(compared);
  }

  /**
   * @param {{ selection: Selection, sample?: import("../data/sample.js").Sample }} wanted
   * @param {HTMLElement} holder It shows the progress, or what went wrong.
   * @param {AbortSignal} signal
   * @param {(coaching: Coaching) => unknown} accept
   * @returns {Promise<unknown>} Once it has been accepted, or the analysis has begun.
   */
  #coach({ selection, sample }, holder, signal, accept) {
    return new Promise((resolve) => {
      const progress = h("progress");
      const label = h("label", { class: "analysing" }, text("analysing"), progress);
      const showProgress = (/** @type {number} */ share) => {
        progress.value = share;
        if (!holder.contains(label)) fill(holder, label);
        resolve(undefined);
      };
      const analyse = async () => {
        const work = { build: this.#build, signal, report: showProgress };
        const groups = groupsOf(this.#groups, selection);
        const games = await digestCurrent(work, groups, selection.period, sample ?? (await this.#sample(selection)));
        if (signal.aborted) return;
        await accept(this.#report(games));
      };
      analyse()
        .catch((error) => fill(holder, h("p", { class: "problem" }, describeFailure(error))))
        .then(resolve);
    });
  }
}
