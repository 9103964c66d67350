// One pack: its idea, and its boards as the player left them.

import { h, icon } from "../../common/dom.js";
import { readProgress } from "../data/progress.js";
import { STAR, TICK } from "../shell/icons.js";
import { addressOf, ALL_BOARDS, cellsOn, describeIdea, nameBoard, namePack, standingOn, tallyOf } from "./packs.js";
import pictures from "./pictures.json";
import { drawSketch } from "./sketch.js";
import { createTile } from "./tile.js";
import { text, toLearn } from "./words.js";

/**
 * @import { Progress } from "../data/progress-format.js"
 * @import { Board, Pack } from "./packs.js"
 */

/** @type {(progress: Progress, pack: Pack) => string} */
export function describeTally(progress, pack) {
  const { cleared, stars } = tallyOf(progress, pack);
  const reached = text("lesson_progress", { done: cleared, count: pack.boards.length });
  return stars > 0 ? `${reached} · ${text("pack_stars", { count: stars })}` : reached;
}

/** @type {(cells: string[], symbols: RegExp) => number} */
const countOf = (cells, symbols) => cells.join("").split(symbols).length - 1;

/**
 * @param {Progress} progress
 * @param {Board} board
 * @param {boolean} isNext
 */
function createBoardTile(progress, board, isNext) {
  const { best, attempt } = standingOn(progress, board);
  const cells = cellsOn(progress, board);
  const opened = countOf(cells, /\d/) - countOf(board.rows, /\d/);
  const size = `${cells.length} × ${cells[0].length}`;
  return createTile({
    href: addressOf(board),
    picture: { rows: cells },
    name: `${board.number}`,
    note: attempt ? text("board_begun") : best === "none" ? size : text(`board_${best}`),
    state: /** @type {const} */ ({ none: isNext ? "next" : undefined, cleared: "done", starred: "starred" })[best],
    share: opened / countOf(board.rows, /#/),
  });
}

/** @param {Board} current The way to each board of its pack, for the room beside it. */
export function createBoardLinks(current) {
  const progress = readProgress();
  return ALL_BOARDS.filter(({ pack }) => pack === current.pack).map((board) => {
    const { best } = standingOn(progress, board);
    const attributes = {
      href: addressOf(board),
      "data-best": best,
      "aria-current": board === current && "page",
      "aria-label": best === "none" ? nameBoard(board) : `${nameBoard(board)} · ${text(`board_${best}`)}`,
    };
    return h("a", attributes, best !== "none" && icon(best === "starred" ? STAR : TICK), `${board.number}`);
  });
}

/**
 * @param {Pack} pack
 * @returns {import("../shell/router.js").View}
 */
export function showPack(pack) {
  const progress = readProgress();
  const next = pack.boards.find((board) => standingOn(progress, board).best === "none");
  const idea = h(
    "div",
    { class: "pack-idea" },
    drawSketch(Reflect.get(pictures.packs, pack.id)),
    h("p", {}, describeIdea(pack.id), " ", h("b", {}, describeTally(progress, pack))),
  );
  const tiles = pack.boards.map((board) => createBoardTile(progress, board, board === next));
  const content = [idea, h("ol", { class: "tiles boards" }, ...tiles), h("p", { class: "note" }, text("pack_rules"))];
  return { title: namePack(pack.id), parent: toLearn(), className: "pack", content };
}
