// The choice among several unfinished games.

import { h } from "../../common/dom.js";
import { nameOrigin } from "../board-name.js";
import { openDialog } from "../dialog.js";
import { dayAndTime, decimal, percentage } from "../numbers.js";
import { nameStoredKind } from "../statistics/categories.js";
import { text } from "../words.js";
import { MOST_KEPT } from "./keeper.js";
import { takeBack } from "./swap.js";

/** @import { Shelved } from "./entry.js" */

/** @param {Shelved} entry */
function describe({ rows, cols, mines, origin, kind, date, opened, time_ms = 0, shelved_at }) {
  const whose = origin && (nameOrigin(origin, date) || nameStoredKind(kind) || text("own_board"));
  const share = percentage((opened ?? 0) / (rows * cols - mines));
  const reached = opened !== undefined && text("shelved_progress", { share, seconds: decimal(time_ms / 1000, 0) });
  const join = (/** @type {unknown[]} */ ...parts) => parts.filter(Boolean).join(" · ");
  const name = join(whose, text("board_size", { rows, cols, count: mines }));
  return h("span", {}, name, h("small", {}, join(reached, dayAndTime(shelved_at))));
}

/**
 * @param {import("../../widget/element.js").MineSweeperElement} game
 * @param {Shelved[]} entries
 */
export function openShelf(game, entries) {
  const items = entries.map((entry) => {
    const choose = () => {
      dialog.close();
      takeBack(game, entry);
    };
    return h("li", {}, h("button", { onclick: choose }, describe(entry)));
  });
  const note = h("p", { class: "note opener" }, text("shelf_help", { count: MOST_KEPT }));
  const dialog = openDialog(text("back_to_game"), h("ul", {}, ...items), note);
  dialog.classList.add("menu", "library");
}
