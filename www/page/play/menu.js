// The game's menu: what can be done with the game on the table, and the places where the header has given way.

import { safeCellsOf } from "../../common/board-state.js";
import { h, icon } from "../../common/dom.js";
import { gameStore } from "../data/game-store.js";
import { MOST_OFFERED, unfinishedPlays } from "../data/plays.js";
import { changeRace, storedRace } from "../data/stored-race.js";
import { takeBack } from "../data/to-table.js";
import { nameOrigin } from "../shell/board-names.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { game } from "../shell/game.js";
import { GHOST, PAUSE, PENCIL, PLAY, UNDO } from "../shell/icons.js";
import { optionsOf } from "../shell/kinds.js";
import { adoptStyles, reportLoadFailure } from "../shell/loading.js";
import { createPlaceLink } from "../shell/navigation.js";
import { dayAndTime, decimal, percentage } from "../shell/numbers.js";
import { isInPlay } from "../shell/router.js";
import styles from "./menu.css";
import { usePencil } from "./pencil-loader.js";
import { shareBoard } from "./share.js";
import { text } from "./words.js";

/** @import { RecordedPlay } from "../data/play.js" */

/**
 * @typedef {object} Entry
 * @property {import("./words.js").Key} label
 * @property {string} path Its icon.
 * @property {() => unknown} [run]
 * @property {string} [href] Makes it a link.
 * @property {boolean} [hidden] While it has nothing to act on.
 * @property {string | false} [note] A second line.
 */

adoptStyles(styles);

/** @returns {Entry[]} */
function moveEntries() {
  const { status = "ready", flags = 0 } = game.state ?? {};
  return [
    {
      label: "undo",
      path: UNDO,
      run: () => game.undo(),
      hidden: game.paused || (status === "ready" && flags === 0),
    },
    game.paused
      ? { label: "resume", path: PLAY, run: () => game.resume() }
      : { label: "pause", path: PAUSE, run: () => game.pause(), hidden: status !== "playing" },
    { label: "menu_pencil", path: PENCIL, run: () => usePencil("d"), hidden: status !== "playing" || game.paused },
    {
      label: game.hasAttribute("odds") ? "menu_hide_odds" : "menu_show_odds",
      path: "M18 5L6 19M7 5a2 2 0 100 4 2 2 0 000-4M17 15a2 2 0 100 4 2 2 0 000-4",
      run: () => game.toggleAttribute("odds"),
      hidden: status === "won" || game.paused,
      note: status !== "lost" && !game.hasAttribute("odds") && text("counts_as_help"),
    },
  ];
}

/** @param {RecordedPlay} play */
function describe({ recording }) {
  const { rows, cols, mines, kind, opened, time_ms, played_at } = recording;
  const name = `${nameOrigin(recording) || text(kind)} · ${text("board_size", { rows, cols, count: mines })}`;
  const share = percentage(opened / safeCellsOf(recording));
  const reached = text("shelved_progress", { share, seconds: decimal(time_ms / 1000, 0) });
  return h("span", {}, name, h("small", {}, `${reached} · ${dayAndTime(played_at)}`));
}

/** @param {RecordedPlay} play If the player dealt it, "New game" deals its like again. */
function goBackTo(play) {
  const { rows, cols, mines, kind } = play.recording;
  if (kind !== "known" && kind !== "daily") game.setOptions({ rows, cols, mines, ...optionsOf(kind) }).catch(() => {});
  return takeBack(play);
}

/** @param {RecordedPlay[]} plays */
function chooseUnfinished(plays) {
  if (plays.length === 1) return goBackTo(plays[0]);
  const items = plays.map((play) =>
    h("li", {}, h("button", { onclick: () => (closeDialog(), goBackTo(play)) }, describe(play))),
  );
  const note = h("p", { class: "note" }, text("shelf_help", { count: MOST_OFFERED }));
  openDialog(text("go_back"), "menu shelf", h("ul", { class: "list" }, ...items), note);
}

/** @param {boolean} races_best */
function raceBest(races_best) {
  changeRace({ races_best, hides_ghost: false });
  // The game itself says why, if it cannot deal.
  game.newGame().catch(() => {});
}

/**
 * @param {RecordedPlay[]} unfinished
 * @param {() => void} chooseBoard
 * @returns {Entry[]}
 */
function boardEntries(unfinished, chooseBoard) {
  const { state, summary } = game;
  const { races_best } = storedRace.read();
  const canShare = state && summary && (state.status !== "ready" || ["shared", "daily"].includes(summary.origin));
  return [
    {
      label: "go_back",
      path: "M11 6l-6 6 6 6M5 12h14",
      run: () => chooseUnfinished(unfinished),
      hidden: unfinished.length === 0,
    },
    { label: "choose_board", path: "M4 4h16v16H4zM4 12h16M12 4v16", run: chooseBoard, hidden: !isUnderWay() },
    {
      label: races_best ? "race_best_stop" : "race_best",
      path: GHOST,
      run: () => raceBest(!races_best),
      hidden: !summary || state?.status === "playing",
    },
    {
      label: "share_board",
      path: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
      run: () => shareBoard().catch(reportLoadFailure),
      hidden: !canShare,
    },
    {
      label: "how_to_play",
      path: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.5v.1",
      href: "#learn/help",
    },
    { label: "settings", path: "M4 7h16M4 17h16M9 4v6M15 14v6", href: "#you/settings" },
  ];
}

/** On a phone the header then gives way, and the menu stands in for it. */
const isUnderWay = () => Boolean(game.summary) && game.state?.status === "playing" && !game.paused;

/** @param {Entry} entry */
function createItem({ label, path, run, href, note }) {
  const name = h("span", {}, text(label), note && h("small", {}, note));
  const onclick = () => (closeDialog(), run?.());
  return h("li", { "data-entry": label }, h(href ? "a" : "button", { href, onclick }, icon(path), name));
}

/** The latest and the longest unfinished games, other than the one on the table. */
async function findOffered() {
  const others = (await unfinishedPlays()).filter(({ id }) => id !== gameStore.playId);
  const longest = [...others].sort((a, b) => b.recording.time_ms - a.recording.time_ms);
  return others.filter((play, index) => Math.min(index, longest.indexOf(play)) < MOST_OFFERED);
}

/** @param {() => void} chooseBoard */
export async function openMenu(chooseBoard) {
  const unfinished = await findOffered();
  if (!isInPlay()) return;
  const groups = Object.entries({ moves: moveEntries(), boards: boardEntries(unfinished, chooseBoard) });
  const lists = groups.map(([name, entries]) => {
    const items = entries.filter(({ hidden }) => !hidden).map(createItem);
    return items.length > 0 && h("ul", { class: `list ${name}` }, ...items);
  });
  const places = /** @type {const} */ (["learn", "analyse", "you"]).map(createPlaceLink);
  openDialog(text("menu"), "menu sheet", ...lists, isUnderWay() && h("div", { class: "places" }, ...places));
}
