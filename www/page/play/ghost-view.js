// Shows a race: before the start who is to be beaten, and during play only the gap. It never touches a cell.

import { safeCellsOf } from "../../common/board-state.js";
import { fill, h, icon, setIcon, setText } from "../../common/dom.js";
import { text } from "../data/contest.js";
import { settings } from "../data/settings.js";
import { changeRace, storedRace } from "../data/stored-race.js";
import { game } from "../shell/game.js";
import { GHOST } from "../shell/icons.js";
import { adoptStyles } from "../shell/loading.js";
import { withLanguage, words } from "../shell/words.js";
import styles from "./ghost.css";

/**
 * @import { GhostHandle } from "../../engine/types.js"
 * @typedef {object} Rival
 * @property {() => { heading: string, aim: string, name: string }} describe
 * @property {() => GhostHandle} [summon] Absent while there is no time to race.
 */

adoptStyles(styles);

const TICK_MS = 100;
/** A screen reader hears of a new leader, but no more often than this. */
const QUIET_MS = 5000;
const NO_GHOST = `${GHOST}M3 3l18 18`;

/** @param {number | null} aheadMs */
function sideOf(aheadMs) {
  if (aheadMs === null) return "passed";
  return Math.abs(aheadMs) < TICK_MS ? "level" : aheadMs > 0 ? "ahead" : "behind";
}

/**
 * @param {GhostHandle} ghost
 * @param {Rival} rival
 * @param {AbortSignal} signal
 */
function createPace(ghost, rival, signal) {
  const name = h("span", { class: "ghost-name" });
  const gap = h("b");
  const bars = [h("i", { class: "own" }), h("i")];
  const announcer = h("span", { class: "unseen", role: "status" });
  const toggle = h("button", { class: "plain", onclick: () => changeRace({ hides_ghost: !gauge.hidden }) });
  // A click leaves the keys with the board.
  toggle.addEventListener("mousedown", (event) => event.preventDefault());
  const gauge = h("div", { class: "gauge" }, gap, name, h("div", { "aria-hidden": "true" }, ...bars), announcer);
  const element = h("div", { class: "ghost", slot: "pace" }, gauge, toggle);
  let spoken = { side: "level", atMs: 0 };

  const follow = () => {
    const { state, summary } = game;
    if (state?.status !== "playing" || !summary) return;
    const lead = ghost.follow(state.opened, summary.time_ms);
    if (gauge.hidden) return;
    const side = sideOf(lead.ahead_ms);
    const seconds = words.tenths(Math.abs(lead.ahead_ms ?? 0));
    // A player who has hidden the clock sees only the bars.
    setText(gap, settings.hide_clock ? "" : text(`ghost_${side}`, { seconds }));
    if (gap.className !== side) gap.className = side;
    const safeCells = safeCellsOf(state);
    [state.opened, lead.opened].forEach(
      (opened, index) => (bars[index].style.width = `${(100 * opened) / safeCells}%`),
    );
    if (side === "level" || side === spoken.side || summary.time_ms - spoken.atMs < QUIET_MS) return;
    spoken = { side, atMs: summary.time_ms };
    announcer.textContent = gap.textContent;
  };
  const write = () => {
    gauge.hidden = Boolean(storedRace.read().hides_ghost);
    name.textContent = rival.describe().name;
    toggle.ariaLabel = toggle.title = text(gauge.hidden ? "ghost_show" : "ghost_hide");
    setIcon(toggle, gauge.hidden ? GHOST : NO_GHOST);
    follow();
  };
  withLanguage(write, signal);
  storedRace.addEventListener("change", write, { signal });
  for (const type of ["game-move", "game-undo"]) game.addEventListener(type, follow, { signal });
  const timer = setInterval(follow, TICK_MS);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    element.remove();
    ghost.free();
  });
  return element;
}

/** It stays from one game to the next, so that the board does not move. */
const intro = h("p", { class: "race-intro", role: "status" });
/** A wide screen has no room under the board, but a rail beside it. */
const wide = matchMedia("(width >= 900px) and (height >= 500px) and (orientation: landscape)");
const placeIntro = () => (intro.slot = wide.matches ? "pace" : "aside");
wide.addEventListener("change", placeIntro);
placeIntro();

let life = new AbortController();

/** @param {Rival | undefined} rival */
export function showGhost(rival) {
  life.abort();
  life = new AbortController();
  if (!rival) return intro.remove();
  const { signal } = life;
  withLanguage(() => {
    const { heading, aim } = rival.describe();
    fill(intro, icon(GHOST), h("span", {}, heading && h("b", {}, heading), " ", h("span", {}, aim)));
  }, signal);
  if (!intro.isConnected) game.append(intro);
  if (rival.summon) game.append(createPace(rival.summon(), rival, signal));
}
