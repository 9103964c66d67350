// The replay viewer.

import { isOver } from "../../common/board-state.js";
import { h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { solve } from "../../engine/solver-client.js";
import { playSave, retry } from "../data/to-table.js";
import { notice } from "../shell/notice.js";
import { seconds } from "../shell/numbers.js";
import { go } from "../shell/router.js";
import { describeFailure } from "../shell/words.js";
import { createFigureList, showFigures } from "../study/figures.js";
import { PositionView } from "../study/position-view.js";
import { goWithFile } from "../study/source.js";
import { createColumns, createPlayButton, createSaveButtons } from "./file-buttons.js";
import { describeJudgement, describeTurn } from "./move-words.js";
import { Timeline } from "./timeline.js";
import { Transport } from "./transport.js";
import { WastedClicks } from "./wasted-clicks.js";
import { text, toAnalyse } from "./words.js";

/**
 * @import { Coordinates, Judgement, Outline, WastedClick } from "../../engine/types.js"
 * @import { Source } from "./file-buttons.js"
 */

const PAUSES_SHOWN = 3;
/** The turns of a usual expert game. */
const FIRST_BATCH = 400;

/**
 * Judges every move in a worker. The batches grow, since each has to read the game again.
 * @param {Source} source
 * @param {number} turns
 * @param {(judgements: Judgement[], isLast: boolean) => void} onJudged
 * @param {AbortSignal} signal
 */
async function judge({ build, file }, turns, onJudged, signal) {
  const save = file.write("save");
  for (let first = 0, end = FIRST_BATCH; first <= turns && !signal.aborted; first = end, end *= 2) {
    await solve(build, "judge_job", [save, first, end], signal, (judgements) => onJudged(judgements, end > turns));
  }
}

/** @param {Outline} outline */
function describeOutcome({ status, figures }) {
  const key = status === "won" ? "replay_won" : status === "lost" ? "replay_lost" : "replay_unfinished";
  return text(key, { seconds: seconds(figures.time_ms) });
}

/**
 * While playing, the last move that was not proven. Otherwise the move that comes next.
 * @param {Transport} transport
 * @param {Outline} outline
 * @param {Map<number, Judgement>} judgements
 */
function describeMoment({ frame: { turns_done, state }, isPlaying }, outline, judgements) {
  if (isPlaying) {
    const last = [...judgements.values()].findLast(({ turn, verdict }) => turn < turns_done && verdict !== "proven");
    return last ? describeJudgement(state, last, outline.turns[last.turn]) : "";
  }
  const [turn, judgement] = [outline.turns[turns_done], judgements.get(turns_done)];
  if (!turn) return describeOutcome(outline);
  const move = text("move_of", { move: turns_done + 1, moves: outline.turns.length, does: describeTurn(state, turn) });
  return judgement ? joinSentences([move, describeJudgement(state, judgement, turn)]) : move;
}

/**
 * @param {Source} source
 * @param {Outline} outline
 * @param {import("../../engine/types.js").BoardState} state
 */
function createAbout({ file }, outline, { rows, cols, mines }) {
  const facts = [text("board_size", { rows, cols, count: mines }), describeOutcome(outline)];
  const conditions = file.conditions();
  const guesses = file.guesses();
  if (guesses !== "luck") facts.push(text(`conditions_${guesses}`));
  if (conditions !== "classic" && (conditions !== "other" || guesses === "luck"))
    facts.push(text(`conditions_${conditions}`));
  return h("p", { class: "about" }, file.player() && h("bdi", {}, file.player()), facts.join(" · "));
}

/** @param {Source} source */
function practise({ id, name, file }) {
  if (id) go(`#learn/practice/${id}`);
  else goWithFile("#learn/practice", { name, bytes: file.write("save") });
}

/**
 * @param {Source} source
 * @param {import("../shell/router.js").Visit} visit
 * @returns {import("../shell/router.js").View}
 * @throws If it holds no replay.
 */
export function showViewer(source, { state, signal }) {
  const replay = source.file.watch();
  const outline = replay.outline(PAUSES_SHOWN);
  const view = new PositionView(source.build, signal, {
    keysHelp: text("why_keys"),
    leavesSpace: true,
    onPress: askAbout,
  });
  const figures = createFigureList(outline.figures);
  // On a narrow screen, the lists and buttons that act on the board lie below it.
  const showBoard = () => view.board.element.scrollIntoView({ block: "nearest" });
  const seekTurn = (/** @type {number} */ turn) => {
    transport.seekTurn(turn);
    showBoard();
  };
  const seekWasted = (/** @type {WastedClick} */ click) => {
    transport.seekWasted(click);
    showBoard();
  };
  const timeline = new Timeline(outline, seekTurn, seekWasted);
  const wasted = new WastedClicks(outline.wasted, seekWasted);
  const transport = new Transport(replay, outline, (wastedClick) => {
    wasted.follow(transport.frame, wastedClick);
    view.controller.show(transport.frame.state);
    render();
    scrollToCell();
  });
  const playOn = createPlayButton(text("play_on"), () => playSave(replay.branch(), { wait: true }));
  const { oddsButton, hintButton } = view;
  // A hint is about one position, which playing would take away at once.
  hintButton.addEventListener("click", () => transport.pause());
  oddsButton.addEventListener("click", () => {
    if (view.coach.findings.wantsOdds) leaveTheEnd();
    // Odds need larger cells, which may push the move out of the window.
    scrollToCell();
  });
  const whyButton = h("button", { onclick: askAboutTheMove }, text("why"));
  for (const button of [oddsButton, hintButton, whyButton]) button.addEventListener("click", showBoard);

  /** A finished board has no odds and no reasons, so questions are about the one before its last move. */
  function leaveTheEnd() {
    if (isOver(transport.frame.state)) transport.seekTurn(transport.frame.turns_done - 1);
  }

  /** @param {Coordinates} cell */
  async function askAbout(cell) {
    transport.pause();
    leaveTheEnd();
    return (await view.press(cell, false))?.type !== "no_change";
  }

  /** About the cell of the next move or, for a chord that was not proven, its wrong flag or its riskiest cell. */
  async function askAboutTheMove() {
    leaveTheEnd();
    const judgement = timeline.judgements.get(transport.frame.turns_done);
    const cell = judgement?.wrong_flags[0] ?? judgement?.cell ?? cellInQuestion();
    if (cell && (await askAbout(cell))) return;
    view.coach.hideHint();
    render(text("why_help"));
  }

  /** The cell that the caption is about while the replay is paused. */
  function cellInQuestion() {
    return (wasted.current ?? outline.turns[transport.frame.turns_done])?.cell;
  }

  function scrollToCell() {
    const cell = cellInQuestion();
    if (cell && !view.coach.findings.hint) view.board.scrollToShow([cell]);
  }

  /** @param {string} [said] In place of the words for this moment. */
  function render(said) {
    const { frame, isPlaying } = transport;
    const goal = !isPlaying && cellInQuestion();
    const judgement = wasted.current ? undefined : timeline.judgements.get(frame.turns_done);
    view.show({
      said: said || wasted.describe(frame.state) || describeMoment(transport, outline, timeline.judgements),
      isQuiet: isPlaying,
      marks: goal
        ? [
            ["goal", [goal]],
            ["safe", judgement?.wrong_flags ?? []],
          ]
        : [],
      // A cell that is pressed down would hide its odds.
      pressed: isPlaying ? frame.pressed : undefined,
      pointer: frame.pointer,
      pins: wasted.cells,
    });
    showFigures(figures, frame.figures);
    playOn.ariaDisabled = `${isOver(frame.state)}`;
  }

  const seekBar = h("div", { class: "timeline" }, timeline.marks, transport.seekBar);
  const retryButton = createPlayButton(text("retry"), () => retry(source.file.write("save")));
  const practiseButton = h("button", { onclick: () => practise(source) }, text("practise"));
  const content = createColumns(
    [view.board.element, seekBar, transport.buttons, view.stepper, view.words],
    h("div", { class: "row" }, oddsButton, hintButton, whyButton, practiseButton, playOn, retryButton),
    h("p", { class: "note" }, text("why_help")),
    wasted.element,
    createAbout(source, outline, transport.frame.state),
    figures,
    h("h3", {}, text("moves_judged")),
    timeline.counts,
    timeline.moments,
    outline.pauses.length > 0 && h("h3", {}, text("longest_pauses")),
    timeline.pauses,
    createSaveButtons(source, ["evf", "rawvf", "mbf", "mine"], () => replay.branch()),
    h("p", { class: "note keys" }, text("viewer_keys")),
  );
  const letters = (/** @type {KeyboardEvent} */ { shiftKey }) => ({ w: () => wasted.step(shiftKey ? -1 : 1) });
  addEventListener("keydown", (event) => transport.handleKey(event, letters(event)), { signal });
  /** @param {MouseEvent} event A clicked button would keep the space bar for itself. One pressed by key keeps the focus. */
  const giveFocusBack = ({ detail, target }) =>
    detail && /** @type {Element} */ (target).closest("button") && transport.focus();
  for (const column of content) column.addEventListener("click", giveFocusBack);
  signal.addEventListener("abort", () => {
    transport.stop();
    replay.free();
  });
  const onJudged = (/** @type {Judgement[]} */ judgements, /** @type {boolean} */ isLast) => {
    timeline.add(judgements, isLast);
    render();
  };
  const onShown = () => {
    // From the result card it opens on the win, or on the move that lost.
    const ending = outline.turns.length - Number(outline.status === "lost");
    transport.seekTurn(state?.isReview ? ending : 0);
    transport.focus();
    judge(source, outline.turns.length, onJudged, signal).catch((error) => notice(describeFailure(error)));
  };
  const heading = state?.isReview
    ? { title: text("review"), parent: { href: "#", label: text("place_play") } }
    : { title: text("replay"), parent: toAnalyse() };
  return { ...heading, className: "study", content, onShown };
}
