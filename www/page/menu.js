// The menu: groups of entries, each of which acts on the game or opens a view.

import { h, icon } from "../common/dom.js";
import { showCalendar } from "./daily-button.js";
import { openDialog } from "./dialog.js";
import { CALENDAR, PAUSE, PLAY } from "./icons.js";
import { openLearning } from "./learn/open.js";
import { loadView, reportLoadFailure } from "./load-view.js";
import { shelvedGames } from "./shelf/keeper.js";
import { takeBack } from "./shelf/swap.js";
import { text, words } from "./words.js";

/** @import { MineSweeperElement } from "../widget/element.js" */

/**
 * @typedef {object} Entry
 * @property {import("./words.js").Key} label
 * @property {string} path Its icon.
 * @property {() => unknown} [run]
 * @property {string} [href] Makes it a link.
 * @property {boolean} [hidden] While it has nothing to act on.
 * @property {string | false} [note] A second line.
 */

/**
 * @param {MineSweeperElement} game
 * @returns {Entry[]}
 */
function gameEntries(game) {
  const { status = "ready", flags = 0 } = game.state ?? {};
  return [
    {
      label: "undo",
      path: "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-4",
      run: () => game.undo(),
      hidden: game.paused || (status === "ready" && flags === 0),
    },
    game.paused
      ? { label: "resume", path: PLAY, run: () => game.resume() }
      : { label: "pause", path: PAUSE, run: () => game.pause(), hidden: status !== "playing" },
    {
      label: game.hasAttribute("odds") ? "hide_odds" : "show_odds",
      path: "M18 5L6 19M7 5a2 2 0 100 4 2 2 0 000-4M17 15a2 2 0 100 4 2 2 0 000-4",
      run: () => game.toggleAttribute("odds"),
      hidden: status === "won",
      note: status !== "lost" && !game.hasAttribute("odds") && text("counts_as_help"),
    },
  ];
}

/**
 * @param {MineSweeperElement} game
 * @param {import("./shelf/entry.js").Shelved[]} shelved
 * @param {() => void} chooseBoard
 * @returns {Entry[]}
 */
function boardEntries(game, shelved, chooseBoard) {
  const { state, summary } = game;
  const canShare = state && summary && (state.status !== "ready" || ["shared", "daily"].includes(summary.origin));
  /** @type {Entry} */
  const back = {
    label: "back_to_game",
    path: "M11 6l-6 6 6 6M5 12h14",
    run: async () =>
      shelved.length === 1
        ? takeBack(game, shelved[0])
        : (await loadView(import("./shelf/shelf-view.js")))?.openShelf(game, shelved),
  };
  return [
    ...(shelved.length > 0 ? [back] : []),
    // The header has it, except where that gives way to play.
    {
      label: "choose_board",
      path: "M4 4h16v16H4zM4 12h16M12 4v16",
      run: chooseBoard,
      hidden: state?.status !== "playing" || game.paused,
    },
    { label: "daily_calendar", path: CALENDAR, run: () => showCalendar(game), hidden: !state },
    {
      label: "share_board",
      path: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
      async run() {
        // Now, since another game may be on the table once the code has loaded.
        const save = game.save();
        (await loadView(import("./sharing/known-boards.js")))?.shareBoard(await save).catch(reportLoadFailure);
      },
      hidden: !canShare,
    },
  ];
}

/**
 * @param {MineSweeperElement} game
 * @returns {Entry[]}
 */
function viewEntries(game) {
  return [
    {
      label: "learn",
      path: "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5",
      run: () => openLearning(({ waysFrom }) => waysFrom(game).index()),
    },
    {
      label: "replays",
      path: "M12 3a9 9 0 100 18 9 9 0 000-18M10 8.5v7l5.5-3.5z",
      run: async () => (await loadView(import("./replays/library-view.js")))?.openLibrary(game),
    },
    {
      label: "statistics",
      path: "M5 20v-7M12 20V4M19 20V9",
      run: async () => (await loadView(import("./statistics/statistics-view.js")))?.openStatistics(game),
    },
    {
      label: "settings",
      path: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4M9 15a2 2 0 100 4 2 2 0 000-4",
      run: async () => (await loadView(import("./settings/settings-view.js")))?.openSettings(game),
    },
    {
      label: "help",
      path: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.5v.1",
      run: async () => (await loadView(import("./help.js")))?.openHelp(),
    },
    { label: "add_to_site", path: "M8 7l-5 5 5 5M16 7l5 5-5 5", href: `builder.html?lang=${words.language}` },
  ];
}

/**
 * @param {MineSweeperElement} game
 * @param {() => void} chooseBoard
 */
export async function openMenu(game, chooseBoard) {
  const shelved = await shelvedGames();
  const item = (/** @type {Entry} */ { label, path, run, href, note }) => {
    const choose = () => {
      dialog.close();
      run?.();
    };
    const name = h("span", {}, text(label), note && h("small", {}, note));
    return h("li", { "data-entry": label }, h(href ? "a" : "button", { href, onclick: choose }, icon(path), name));
  };
  const groups = Object.entries({
    moves: gameEntries(game),
    boards: boardEntries(game, shelved, chooseBoard),
    views: viewEntries(game),
  }).map(([name, entries]) => {
    const items = entries.filter(({ hidden }) => !hidden).map(item);
    return items.length > 0 && h("ul", { class: name }, ...items);
  });
  const dialog = openDialog(text("menu"), ...groups);
  dialog.classList.add("menu", "sheet");
}
