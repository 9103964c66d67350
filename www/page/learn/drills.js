// The drills that are due, from all of one player's latest games.

import { h } from "../../common/dom.js";
import { latestDigests } from "../data/digests.js";
import { OTHERS_BETWEEN, queueOf } from "../data/drill-queue.js";
import { readDrills } from "../data/drills.js";
import { findMainGroup, listGroups } from "../data/coached.js";
import { findPlay } from "../data/plays.js";
import { redraw, remember } from "../shell/router.js";
import { DrillView } from "./drill-view.js";
import { PATTERNS } from "./lessons.js";
import { namePattern, text } from "./words.js";

/**
 * @import { FullBuild } from "../../engine/full.js"
 * @import { Item } from "../data/drill-queue.js"
 */

/**
 * @param {FullBuild} build
 * @param {import("../shell/router.js").Visit} visit
 */
async function findDue(build, { path: [, topic], query, signal }) {
  const owner = query.get("owner") ?? (await findMainGroup(await listGroups()))?.owner ?? "";
  const games = await latestDigests(build, owner, signal);
  const recent = games.flatMap(({ id, digest }) => digest.lapses.map((lapse) => ({ id, owner, lapse })));
  const isOnTopic = (/** @type {Item} */ { lapse }) => !topic || topic === lapse.kind || topic === lapse.pattern;
  return queueOf(recent, readDrills().tries, (item) => item.owner === owner && isOnTopic(item), Date.now());
}

/** @param {Item} item Nothing if its import has been taken out. */
async function gameOf({ id = "" }) {
  const play = await findPlay(id);
  return play?.recording && { bytes: play.recording.save, play };
}

/**
 * @param {FullBuild} build
 * @param {import("../shell/router.js").Visit} visit Its path may name a pattern or a kind of lapse, and its query an owner.
 */
export function showDrills(build, visit) {
  const pattern = PATTERNS.find((pattern) => pattern === visit.path[1]);
  const puzzles = pattern ? `#learn/puzzles/${pattern}` : "#learn/puzzles";
  const findCourse = async () => {
    const items = await findDue(build, visit);
    // The signal tells that the player has left only once the next view is ready.
    if (visit.signal.aborted || !location.hash.startsWith("#learn/drills")) return;
    if (pattern && items.length === 0) {
      // In place of this entry, or Back would lead forward again.
      remember({}, puzzles);
      return void redraw();
    }
    const sumUp = () => [
      h("p", { role: "status" }, text(items.length > 0 ? "drills_done" : "drills_none")),
      h("a", { class: "button", href: puzzles }, text("puzzles")),
    ];
    const onFailed = (/** @type {number} */ index) => void items.splice(index + 1 + OTHERS_BETWEEN, 0, items[index]);
    return { items, gameOf, sumUp, onFailed };
  };
  const title = [text("drills"), pattern && namePattern(pattern)].filter(Boolean).join(" · ");
  return new DrillView(build, visit.signal, text("drills_finding")).toView(title, findCourse);
}
