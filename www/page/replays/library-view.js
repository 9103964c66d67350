// The list of kept replays, and the way in for other programs' files.

import { h } from "../../common/dom.js";
import { fromBase64 } from "../../common/storage.js";
import { openDialog } from "../dialog.js";
import { showWait } from "../load-view.js";
import { createFilePicker } from "../local-files.js";
import { dayAndTime, seconds } from "../statistics/numbers.js";
import { readTotals } from "../statistics/totals.js";
import { replays } from "../storage/collections.js";
import { text } from "../words.js";
import { openBytes, openFile } from "./open.js";

/** @import { MineSweeperElement } from "../../widget/element.js" */

/**
 * @param {MineSweeperElement} game
 * @param {import("./entry.js").Replay} replay
 * @param {boolean} isRecord
 */
function createItem(game, { level, rows, cols, mines, won, time_ms, ended_at, game: save }, isRecord) {
  const board = level ? text(level) : text("board_size", { rows, cols, count: mines });
  const outcome = text(won ? "replay_won" : "replay_lost", { seconds: seconds(time_ms) });
  const button = h(
    "button",
    { onclick: () => openBytes(game, "", () => fromBase64(save)) },
    h("span", {}, `${board} · ${outcome}`, h("small", {}, dayAndTime(ended_at))),
    isRecord && h("b", { class: "badge" }, text("record")),
  );
  return h("li", {}, button);
}

/** @param {MineSweeperElement} game */
export async function openLibrary(game) {
  // Without the totals there are no badges, and whatever is opened next says that the download failed.
  const [kept, totals] = await Promise.all([replays.read(), showWait(readTotals()).catch(() => undefined)]);
  const items = kept
    .sort((a, b) => b.ended_at - a.ended_at)
    .map((replay) => createItem(game, replay, Boolean(totals?.records.includes(replay.ended_at))));
  // No list of endings: a file is known by its content, and phones grey out endings that they do not know.
  const picker = createFilePicker(text("open_file"), { class: "primary" }, (file) => openFile(game, file));
  openDialog(
    text("replays"),
    h("div", { class: "opener" }, ...picker, h("p", { class: "note" }, text("open_file_help"))),
    items.length > 0 ? h("ul", {}, ...items) : h("p", { class: "empty" }, text("no_replays")),
  ).classList.add("menu", "library");
}
