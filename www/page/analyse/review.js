// Review: a game's ending, its pace and the moments that mattered, and from there any move of it.

import { isOver } from "../../common/board-state.js";
import { h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { solve } from "../../engine/solver-client.js";
import { describeChosenKeys } from "../data/key-names.js";
import { raceReplay } from "../data/races.js";
import { retry } from "../data/to-table.js";
import { notice } from "../shell/notice.js";
import { seconds } from "../shell/numbers.js";
import { go } from "../shell/router.js";
import { describeFailure, words } from "../shell/words.js";
import { createPaceGraph } from "../study/pace-graph.js";
import { goWithFile } from "../study/source.js";
import { createExportButton } from "./export-button.js";
import { createColumns, createPlayButton } from "./file-buttons.js";
import { ReviewBoard } from "./review-board.js";
import { Findings, remarksOf } from "./review-findings.js";
import { createAbout, createSummary, describeOutcome } from "./review-summary.js";
import { Timeline } from "./timeline.js";
import { text, toAnalyse } from "./words.js";

/**
 * @import { Child } from "../../common/dom.js"
 * @import { Outline } from "../../engine/types.js"
 * @import { Source } from "./file-buttons.js"
 */

const PAUSES_SHOWN = 3;

/** @param {Source} source */
function practise({ play, name, file }) {
  if (play) go(`#learn/practice/${play.id}`);
  else goWithFile("#learn/practice", { name, bytes: file.write("save") });
}

/**
 * @param {Source} source
 * @param {import("../../engine/types.js").ReplayHandle} replay
 * @param {Outline} outline
 */
function createActions(source, replay, outline) {
  const save = () => source.file.write("save");
  const race = () => raceReplay(save(), source.file.player() ?? "");
  return h(
    "div",
    { class: "row ways-on" },
    h("button", { onclick: () => practise(source) }, text("practise")),
    isOver(outline) ? createPlayButton(text("race_game"), race) : createPlayButton(text("retry"), () => retry(save())),
    createExportButton(source, ["evf", "rawvf", "mbf", "mine"], () => replay.branch()),
  );
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
const createFold = (title, ...content) => h("details", {}, h("summary", {}, title), ...content);

/**
 * @param {ReviewBoard} board
 * @param {Timeline} timeline
 * @param {Outline} outline
 */
function createDetails(board, timeline, outline) {
  return createFold(
    text("all_figures"),
    h("p", { class: "note" }, describeOutcome(outline, seconds)),
    board.figures,
    board.wasted.element,
    h("h3", {}, text("moves_judged")),
    timeline.counts,
    timeline.moments,
    outline.pauses.length > 0 && h("h3", {}, text("longest_pauses")),
    timeline.pauses,
    h("p", { class: "note" }, text("why_help")),
    !board.path && h("p", { class: "note" }, text("no_mouse_path")),
    h("p", { class: "note keys" }, joinSentences([text("review_keys"), describeChosenKeys(words, REVIEW_COMMANDS)])),
  );
}

/** @type {import("../data/keys.js").Command[]} */
const REVIEW_COMMANDS = ["open_or_restart", "left", "right", "row_start", "row_end", "faster", "slower", "why"];

/**
 * @param {ReviewBoard} board
 * @param {HTMLElement[]} columns
 * @param {AbortSignal} signal
 */
function bindKeys({ transport, wasted }, columns, signal) {
  const letters = (/** @type {KeyboardEvent} */ { shiftKey }) => ({ w: () => wasted.step(shiftKey ? -1 : 1) });
  addEventListener("keydown", (event) => transport.handleKey(event, letters(event)), { signal });
  /** @param {MouseEvent} event A clicked button would keep the space bar for itself. One pressed by key keeps the focus. */
  const giveFocusBack = ({ detail, target }) =>
    detail && /** @type {Element} */ (target).closest("button, summary") && transport.focus();
  for (const column of columns) column.addEventListener("click", giveFocusBack);
}

/**
 * @param {Source} source
 * @param {import("../shell/router.js").Visit} visit With `?move=N` it opens just before the turn of that index.
 *   An example of the coach's adds its `cause`.
 * @returns {import("../shell/router.js").View}
 * @throws If it holds no replay.
 */
export function showReview(source, { query, state, signal }) {
  const { build, file } = source;
  const replay = file.watch();
  const outline = replay.outline(PAUSES_SHOWN);
  const findings = new Findings(outline, (turn, cause) => board.jumpToCause(turn, cause));
  const board = new ReviewBoard(build, replay, outline, signal, (turn) => findings.markCurrent(turn));
  const { transport, path } = board;
  const timeline = new Timeline(
    outline,
    (turn) => board.jumpToTurn(turn),
    (click) => board.jumpToWasted(click),
  );

  const graph = createPaceGraph([outline.pace]);
  const seekBar = h(
    "div",
    { class: "timeline" },
    graph,
    transport.clock,
    path?.legend,
    transport.seekBar,
    timeline.marks,
  );
  if (path) transport.buttons.append(path.button);
  const rest = h(
    "div",
    { class: "rest" },
    createActions(source, replay, outline),
    createAbout(source),
    createFold(text("time_spent"), findings.spent),
    createDetails(board, timeline, outline),
  );
  const main = [board.element, seekBar, transport.buttons];
  const content = createColumns(main, createSummary(outline), findings.moments, board.panel, rest);
  bindKeys(board, content, signal);
  signal.addEventListener("abort", () => {
    transport.stop();
    replay.free();
  });

  const onAnalysed = (/** @type {import("../../engine/types.js").GameFindings} */ found) => {
    for (const judgement of found.judgements) board.judgements.set(judgement.turn, judgement);
    timeline.showVerdicts(found.judgements);
    findings.show(found);
    timeline.number(findings.turns);
    board.remarks = remarksOf(found);
    board.missedChords = new Map(found.missed_chords.map((chord) => [chord.turn, chord]));
    board.render();
  };
  const onShown = () => {
    const move = query.get("move") ?? "";
    if (/^\d+$/.test(move)) board.jumpToCause(Math.min(Number(move), outline.turns.length), query.get("cause"));
    else transport.seekTurn(outline.turns.length);
    transport.focus();
    const save = file.write("save");
    solve(build, "findings_job", [save], signal, onAnalysed)?.catch((error) => notice(describeFailure(error)));
  };
  const origin = query.has("cause") ? { href: "#you?again", label: text("place_you") } : toAnalyse();
  const parent = state?.isReview ? { href: "#", label: text("place_play") } : origin;
  return { title: text("review"), parent, className: "study review", content, onShown };
}
