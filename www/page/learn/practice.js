// Goes back to each lapse of one game for a second try, and then says what cost the game most, and where to train that.

import { h } from "../../common/dom.js";
import { solve } from "../../engine/solver-client.js";
import { ownerOf } from "../data/index-keys.js";
import { decimal } from "../shell/numbers.js";
import { remember } from "../shell/router.js";
import { words } from "../shell/words.js";
import { lessonFor, nameTopic } from "../study/causes.js";
import { readSource } from "../study/source.js";
import { DrillView } from "./drill-view.js";
import { lessonOn, PATTERNS } from "./lessons.js";
import { namePattern, text } from "./words.js";

/**
 * @import { GameFindings, Pattern } from "../../engine/types.js"
 * @import { Item } from "../data/drill-queue.js"
 */

/** Of more lapses, the least grave are left out. */
const MOST_DRILLS = 100;
const MOST_CAUSES = 3;
/** Any less is not worth a lesson. */
const LEAST_COST_MS = 100;

/**
 * @param {string} name
 * @param {string} cost
 * @param {{ lesson?: string, puzzles?: string }} addresses
 */
function createCost(name, cost, addresses) {
  const links = /** @type {const} */ (["lesson", "puzzles"]).map((key) => {
    const href = addresses[key];
    return href && h("a", { class: "button", href, "aria-label": text(`${key}_on`, { name }) }, text(key));
  });
  return h("li", {}, h("span", {}, h("b", {}, name), " ", h("small", {}, cost)), ...links);
}

/** @param {Pattern} pattern */
const addressesOf = (pattern) => ({
  lesson: `#learn/lesson/${lessonOn(pattern).id}`,
  puzzles: `#learn/puzzles/${pattern}`,
});

/** @param {Item[]} items The patterns behind their mistakes come first, then those behind their guesses. */
function listMissedPatterns(items) {
  const tallies = PATTERNS.map((pattern) => {
    const count = (/** @type {string} */ kind) =>
      items.filter(({ lapse }) => lapse.pattern === pattern && lapse.kind === kind).length;
    return { pattern, mistakes: count("mistake"), guesses: count("needless_guess") };
  });
  const missed = tallies.filter(({ mistakes, guesses }) => mistakes + guesses > 0);
  missed.sort((one, other) => other.mistakes - one.mistakes || other.guesses - one.guesses);
  return missed.map(({ pattern, mistakes, guesses }) => {
    const parts = [
      ...(mistakes > 0 ? [text("cost_mistakes", { count: mistakes })] : []),
      ...(guesses > 0 ? [text("cost_guesses", { count: guesses })] : []),
    ];
    const cost = new Intl.ListFormat(words.language, { type: "unit" }).format(parts);
    return createCost(namePattern(pattern), cost, addressesOf(pattern));
  });
}

/** @param {GameFindings["spent"]} spent Only what something trains is listed. */
function listTimeCosts(spent) {
  const trained = spent.filter(({ topic, ms }) => ms >= LEAST_COST_MS && (topic.pattern || lessonFor(topic.cause)));
  return trained.slice(0, MOST_CAUSES).map(({ topic, ms }) => {
    const addresses = topic.pattern ? addressesOf(topic.pattern) : { lesson: lessonFor(topic.cause) };
    return createCost(nameTopic(topic), text("in_seconds", { seconds: decimal(ms / 1000, 1) }), addresses);
  });
}

/**
 * @param {Item[]} items
 * @param {GameFindings} found
 * @param {() => void} startAgain
 */
function sumUp(items, { spent, lapses }, startAgain) {
  /** @type {(key: "costs" | "costs_time", costs: HTMLElement[]) => HTMLElement[]} */
  const section = (key, costs) =>
    costs.length > 0 ? [h("p", {}, text(key)), h("ol", { class: "list" }, ...costs)] : [];
  const isClean = lapses.length === 0;
  return [
    (isClean || items.length > 0) && h("p", { role: "status" }, text(isClean ? "practice_clean" : "practice_over")),
    ...section("costs", listMissedPatterns(items)),
    ...section("costs_time", listTimeCosts(spent)),
    h(
      "div",
      { class: "row" },
      items.length > 0 && h("button", { onclick: startAgain }, text("practice_again")),
      h("a", { class: "button", href: "#learn/drills" }, text("drills")),
    ),
  ];
}

/**
 * @param {import("../../engine/full.js").FullBuild} build
 * @param {import("../shell/router.js").Visit} visit
 */
export async function showPractice(build, visit) {
  const game = await readSource(build, visit);
  const { play } = game;
  const view = new DrillView(build, visit.signal, text("practice_finding"));
  /**
   * @param {GameFindings} found
   * @returns {import("./drill-view.js").Course}
   */
  const courseOf = (found) => {
    const lapses = found.lapses.slice(0, MOST_DRILLS);
    const items = lapses.map((lapse) => ({ id: play?.id, owner: ownerOf(play ?? {}), lapse }));
    return {
      items,
      gameOf: async () => game,
      sumUp: () => sumUp(items, found, () => view.goTo(0)),
      onTurn: (moment) => remember({ moment }),
    };
  };
  const findCourse = async () => {
    let course = /** @type {ReturnType<typeof courseOf> | undefined} */ (undefined);
    await solve(build, "findings_job", [game.bytes], visit.signal, (found) => (course = courseOf(found)));
    return course;
  };
  return view.toView(text("practice"), findCourse, visit.state?.moment ?? 0);
}
