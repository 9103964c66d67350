// The replay viewer.

import { StudyBoard } from "../../board/study-board.js";
import { isOver } from "../../common/board-state.js";
import { h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { solve } from "../../engine/solver-client.js";
import { openLearning } from "../learn/open.js";
import { notice } from "../notice.js";
import { seconds } from "../numbers.js";
import { retry } from "../sharing/known-boards.js";
import { settings } from "../settings/store.js";
import { Analysis, verdictOf } from "../study/analysis.js";
import { isCovered } from "../study/tutor.js";
import { text } from "../words.js";
import { createFigureList, showFigures } from "./figures.js";
import { createPlayButton, createSaveButtons, openStudyDialog } from "./study-dialog.js";
import { boardWords, describeFailure, describeJudgement, describeTurn } from "./study-words.js";
import { Timeline } from "./timeline.js";
import { Transport } from "./transport.js";
import { WastedClicks } from "./wasted-clicks.js";

/**
 * @import { MineSweeperElement } from "../../widget/element.js"
 * @import { Judgement, Outline, WastedClick } from "../../engine/types.js"
 */

const PAUSES_SHOWN = 3;
/** The turns of a usual expert game. */
const FIRST_BATCH = 400;

/**
 * Judges every move in a worker. The batches grow, since each has to read the game again.
 * @param {import("./study-dialog.js").Source} source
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
 * @param {MineSweeperElement} game
 * @param {import("./study-dialog.js").Source} source
 * @throws If it holds no replay. Nothing is then shown.
 */
export function openViewer(game, source) {
  const replay = source.file.watch();
  const player = source.file.player();
  const outline = replay.outline(PAUSES_SHOWN);

  const life = new AbortController();
  const board = new StudyBoard(boardWords, document.documentElement.dataset.theme, text("why_keys"));
  const figures = createFigureList(outline.figures);
  // On a narrow screen, the lists and buttons that act on the board lie below it.
  const showBoard = () => board.element.scrollIntoView({ block: "nearest" });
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
  const analysis = new Analysis(
    source.build,
    (focus) => {
      if (focus) transport.pause();
      render();
      // Odds need larger cells, which may push the move out of the window.
      if (focus) board.scrollToShow(focus);
      else scrollToCell();
    },
    life.signal,
  );
  const transport = new Transport(replay, outline, (wastedClick) => {
    wasted.follow(transport.frame, wastedClick);
    analysis.study(transport.frame.state);
    render();
    scrollToCell();
  });
  const playOn = createPlayButton(text("play_on"), game, () => game.load(replay.branch(), { wait: true }));
  const { oddsButton, hintButton } = analysis;
  // A hint is about one position, which playing would take away at once.
  hintButton.addEventListener("click", () => transport.pause());
  oddsButton.addEventListener("click", () => analysis.wantsOdds && leaveTheEnd());
  const whyButton = h("button", { onclick: askAboutTheMove }, boardWords.text("why"));
  for (const button of [oddsButton, hintButton, whyButton]) button.addEventListener("click", showBoard);
  const practise = () => {
    const save = source.file.write("save");
    transport.pause();
    openLearning(({ waysFrom }) => waysFrom(game).practice(save));
  };

  /** A finished board has no odds and no reasons, so questions are about the one before its last move. */
  function leaveTheEnd() {
    if (isOver(transport.frame.state)) transport.seekTurn(transport.frame.turns_done - 1);
  }

  /** @param {import("../../engine/types.js").Coordinates} cell */
  function askAbout(cell) {
    transport.pause();
    leaveTheEnd();
    const { state } = transport.frame;
    const canAsk = state.status === "playing" && isCovered(state, cell);
    if (canAsk) analysis.why(cell, verdictOf);
    return canAsk;
  }

  /** About the cell of the next move or, for a chord that was not proven, the riskiest one that it opened. */
  function askAboutTheMove() {
    leaveTheEnd();
    const cell = timeline.judgements.get(transport.frame.turns_done)?.cell ?? cellInQuestion();
    if (cell && askAbout(cell)) return;
    analysis.hideHint();
    analysis.write(text("why_help"));
  }

  /** The cell that the caption is about while the replay is paused. */
  function cellInQuestion() {
    return (wasted.current ?? outline.turns[transport.frame.turns_done])?.cell;
  }

  function scrollToCell() {
    const cell = cellInQuestion();
    if (cell) board.scrollToShow([cell]);
  }

  function render() {
    const { frame, isPlaying } = transport;
    const goal = isPlaying ? null : cellInQuestion();
    const { odds, marks = goal ? [["goal", [goal]]] : [] } = analysis.overlay;
    // A cell that is pressed down would hide its odds.
    const pressed = isPlaying ? frame.pressed : [];
    // The pointer rests on the very cell whose odds or mark are wanted.
    const isStudied = !isPlaying && (odds || analysis.overlay.marks);
    board.show({ state: frame.state, pressed, odds, marks }, isStudied ? null : frame.pointer, wasted.cells);
    analysis.write(wasted.describe(frame.state) || describeMoment(transport, outline, timeline.judgements), !isPlaying);
    showFigures(figures, frame.figures);
    playOn.ariaDisabled = `${isOver(frame.state)}`;
  }

  const { rows, cols, mines } = transport.frame.state;
  const facts = [text("board_size", { rows, cols, count: mines }), describeOutcome(outline)];
  const [conditions, guesses] = [source.file.conditions(), source.file.guesses()];
  if (guesses !== "luck") facts.push(text(`conditions_${guesses}`));
  if (conditions !== "classic" && (conditions !== "other" || guesses === "luck"))
    facts.push(text(`conditions_${conditions}`));
  const dialog = openStudyDialog(game, text("replay"), { rows, cols }, life, {
    main: [
      board.element,
      h("div", { class: "timeline" }, timeline.marks, transport.seekBar),
      transport.buttons,
      analysis.stepper,
      analysis.words,
    ],
    side: [
      h(
        "div",
        { class: "row" },
        oddsButton,
        hintButton,
        whyButton,
        h("button", { onclick: practise }, text("practise")),
        playOn,
        createPlayButton(text("retry"), game, () => retry(game, source.file.write("save"))),
      ),
      h("p", { class: "note" }, text("why_help")),
      wasted.element,
      h("p", { class: "about" }, player && h("bdi", {}, player), facts.join(" · ")),
      figures,
      h("h3", {}, text("moves_judged")),
      timeline.counts,
      timeline.moments,
      outline.pauses.length > 0 && h("h3", {}, text("longest_pauses")),
      timeline.pauses,
      createSaveButtons(source, ["evf", "rawvf", "mbf", "mine"], () => replay.branch()),
      h("p", { class: "note keys" }, text("viewer_keys")),
    ],
  });
  dialog.addEventListener("keydown", (event) =>
    transport.handleKey(event, { w: () => wasted.step(event.shiftKey ? -1 : 1) }),
  );
  dialog.addEventListener("click", ({ detail, target }) => {
    // A clicked button would keep the space bar for itself. One pressed by key, with no `detail`, keeps the focus.
    if (detail && dialog.open && target instanceof Element && target.closest("button")) transport.focus();
  });
  life.signal.addEventListener("abort", () => {
    transport.stop();
    replay.free();
    source.file.free();
  });
  board.connect(life.signal, { onPress: askAbout, holdMs: settings.current.hold_ms });
  transport.seekTurn(0);
  const onJudged = (/** @type {Judgement[]} */ judgements, /** @type {boolean} */ isLast) => {
    timeline.add(judgements, isLast);
    render();
  };
  judge(source, outline.turns.length, onJudged, life.signal).catch((error) => notice(describeFailure(error)));
}
