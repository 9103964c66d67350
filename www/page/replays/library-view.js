// The list of kept replays, and the way in for other programs' files.

import { h } from "../../common/dom.js";
import { openDialog } from "../dialog.js";
import { showWait } from "../load-view.js";
import { createFilePicker } from "../local-files.js";
import { dayAndTime, seconds } from "../numbers.js";
import { nameBoard, nameStoredKind } from "../statistics/categories.js";
import { createKeepButton, watch } from "../statistics/replay-buttons.js";
import { boardOf, recordEndings } from "../statistics/tally.js";
import { readTotals } from "../statistics/totals.js";
import { replays } from "../storage/collections.js";
import { text } from "../words.js";
import { openFile } from "./open.js";

/** @import { MineSweeperElement } from "../../widget/element.js" */

/**
 * @param {MineSweeperElement} game
 * @param {import("./entry.js").Replay} replay
 * @param {boolean} isRecord
 */
function createItem(game, replay, isRecord) {
  const { won, time_ms, ended_at } = replay;
  const [board, id] = [nameBoard(boardOf(replay)), `replay-${encodeURIComponent(replay.id)}`];
  const outcome = text(won ? "replay_won" : "replay_lost", { seconds: seconds(time_ms) });
  const name = [board, nameStoredKind(replay.kind), outcome].filter(Boolean).join(" · ");
  const button = h(
    "button",
    { id, onclick: () => watch(game, replay) },
    h("span", {}, name, h("small", {}, dayAndTime(ended_at))),
    isRecord && h("b", { class: "badge" }, text("record")),
  );
  return h("li", {}, createKeepButton(replay, id), button);
}

/** @param {MineSweeperElement} game */
export async function openLibrary(game) {
  // Without the totals there are no badges, and whatever is opened next says that the download failed.
  const [kept, totals] = await Promise.all([replays.read(), showWait(readTotals()).catch(() => undefined)]);
  const records = totals && recordEndings(totals);
  const items = kept
    .sort((a, b) => b.ended_at - a.ended_at)
    .map((replay) => createItem(game, replay, Boolean(records?.has(replay.ended_at))));
  // No list of endings: a file is known by its content, and phones grey out endings that they do not know.
  const picker = createFilePicker(text("open_file"), { class: "primary" }, (file) => openFile(game, file));
  openDialog(
    text("replays"),
    h("div", { class: "opener" }, ...picker, h("p", { class: "note" }, text("open_file_help"))),
    items.length > 0 && h("p", { class: "note opener" }, text("keep_replay_help")),
    items.length > 0 ? h("ul", {}, ...items) : h("p", { class: "empty" }, text("no_replays")),
  ).classList.add("menu", "library");
}
