// The words under the board, and the buttons that go with them.

import { describeCut } from "../../board/cell-words.js";
import { mayAskForSafeMove } from "../../common/board-state.js";
import { fill, h, setText } from "../../common/dom.js";
import { showScrollCue } from "../../common/scroll-cue.js";
import { joinSentences } from "../../common/translator.js";
import { codeOf, nearestBoard } from "../../engine/errors.js";
import { describeEnding, describeForgiven } from "./ending-words.js";

/**
 * @import { Words } from "../../board/cell-words.js"
 * @import { Snapshot } from "../controller/types.js"
 */

/**
 * A command, and also the key of its label.
 * @typedef {"back" | "next" | "undo" | "show_odds" | "hide_odds" | "fewer_mines" | "classic_board" | "try_again"
 *   | "go_back" | "hide_hint" | "safe_move" | "nearest_board" | "why"} Action
 */

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [heading] A few words that lead it.
 * @property {string} [note] A lesser sentence, under the text.
 * @property {"won" | "lost" | "error" | "hint"} [tone]
 * @property {boolean} [busy]
 * @property {Action[]} [actions]
 * @property {Partial<Record<Action, boolean>>} [disabled]
 */

const WAITS = /** @type {const} */ ({ rules: "loading", deal: "dealing", ruling: "thinking" });

/**
 * @param {NonNullable<Snapshot["problem"]>} problem
 * @param {Snapshot["summary"]} summary
 * @param {Words} words
 * @returns {Message}
 */
function describeProblem({ error, retry }, summary, words) {
  const text = words.explain(error);
  const nearest = nearestBoard(error);
  if (nearest) {
    const offer = words.text(`nearest_${nearest.logic}`, { count: nearest.mines });
    return { text: joinSentences([text, offer]), tone: "error", actions: ["nearest_board"] };
  }
  /** @type {Action[]} */
  const actions = codeOf(error) === "no_board" ? ["classic_board"] : [];
  // No "Fewer mines" for a graded board: the dealer has already tried other counts.
  if (actions.length > 0 && !summary?.logic) actions.unshift("fewer_mines");
  return { text, tone: "error", actions: retry ? ["try_again"] : actions };
}

/**
 * @param {Snapshot} snapshot
 * @param {Words} words
 * @param {boolean} swapsButtons
 */
function describeStart({ summary, tapFlags, wantsOdds, odds, canGoBack }, { text }, swapsButtons) {
  const device = matchMedia("(pointer: coarse)").matches ? "ready_touch" : "ready";
  const isSwapped = tapFlags !== (swapsButtons && device === "ready");
  const sentences = [
    summary?.start && text("ready_at_start"),
    isSwapped ? text(`${device}_swapped`) : !summary?.start && !canGoBack && text(device),
    summary && summary.guesses !== "luck" && text(`ready_${summary.guesses}`),
    wantsOdds && !odds && summary && text("odds_after_start"),
  ];
  return joinSentences(sentences);
}

/**
 * What is said after a hint's own words.
 * @param {Snapshot} snapshot
 * @param {Words} words
 */
function besideHint({ hint, summary, oddsFailure }, words) {
  const isForgiven =
    hint?.purpose === "hint" && hint.account.finding === "guess" && summary && summary.guesses !== "luck";
  return [...(isForgiven ? [words.text("hint_forgiven")] : []), ...(oddsFailure ? [words.explain(oddsFailure)] : [])];
}

/**
 * @param {Snapshot} snapshot
 * @param {NonNullable<Snapshot["hint"]>} hint
 * @param {Words} words
 */
export function speakHint(snapshot, hint, words) {
  return joinSentences([hint.describe(words).spoken, ...besideHint(snapshot, words)]);
}

/**
 * @param {Snapshot} snapshot
 * @param {Words} words
 * @param {boolean} swapsButtons
 * @returns {Message}
 */
function chooseMessage(snapshot, words, swapsButtons) {
  const { text } = words;
  const { state, summary, waitingFor, problem, hint, safeMove, wantsOdds, isThinking: busy } = snapshot;
  if (waitingFor) return { text: text(WAITS[waitingFor]), busy: true };
  if (problem) return describeProblem(problem, summary, words);
  if (snapshot.isStopped) return { text: text("paused") };

  const { status, generator } = state;
  const note = describeForgiven(snapshot, words);
  if (status === "won") return { text: describeEnding(snapshot, words), note, tone: status };
  /** @type {Action[]} A puzzle without a total has no odds. */
  const odds = state.mines === null ? [] : [wantsOdds ? "hide_odds" : "show_odds"];
  const oddsFailure = snapshot.oddsFailure ? words.explain(snapshot.oddsFailure) : "";
  if (hint) {
    const { heading, text, place } = hint.describe(words);
    return {
      heading,
      note: place,
      text: joinSentences([text, ...besideHint(snapshot, words)]),
      tone: "hint",
      busy,
      actions: [...(hint.turns ? /** @type {const} */ (["back", "next"]) : []), "hide_hint"],
      disabled: { back: hint.isAtStart, next: hint.isAtEnd },
    };
  }
  if (status === "lost") {
    const failure = snapshot.hintFailure ? words.explain(snapshot.hintFailure) : oddsFailure;
    const legend = snapshot.odds && joinSentences([text("odds_legend"), text("odds_before_loss")]);
    const said = joinSentences([describeEnding(snapshot, words), failure]);
    const heading = text("game_over");
    return { heading, text: said, note: legend || note, tone: status, busy, actions: ["why", "undo", ...odds] };
  }
  const sentence = () => {
    if (busy) return text("thinking");
    const failure = snapshot.hintFailure ?? snapshot.safeMoveFailure;
    if (failure) return words.explain(failure);
    if (safeMove !== undefined) return text(safeMove ? "safe_move_yes" : "safe_move_no");
    if (oddsFailure) return oddsFailure;
    if (snapshot.puzzle) {
      const task = text(hint === null ? "puzzle_no_safe_cell" : `puzzle_${snapshot.puzzle}`);
      const aside = hint === null ? snapshot.describeProspects?.(words) : describeCut(words, state);
      return joinSentences([task, aside, wantsOdds && text("odds_legend")]);
    }
    if (status === "ready") return describeStart(snapshot, words, swapsButtons);
    if (snapshot.justStarted && generator === "repaired") return text("repaired");
    return wantsOdds ? text("odds_legend") : "";
  };
  /** @type {Action[]} */
  const actions = status === "playing" || wantsOdds ? odds : [];
  // On a phone, one line holds the question or some words.
  const said = sentence();
  return { text: said, busy, actions: !said && mayAskForSafeMove(snapshot) ? ["safe_move", ...actions] : actions };
}

export class MessageArea {
  #text = h("p", { role: "status" });
  /** It scrolls, where a hint's words have too little room. */
  #pane = h("div", { class: "pane" }, this.#text);
  #words = h("div", { class: "words" }, this.#pane);
  /** @type {unknown[]} The hint and the language that room has been kept for. */
  #sizedFor = [];
  #actions = h("div", { class: "actions" });
  #warning = h("p", { class: "warning", role: "alert" });
  #shown = "";
  #offered = "";
  element = h("div", { class: "message", part: "message" }, this.#words, this.#actions, this.#warning);

  /** @param {AbortSignal} signal */
  connect(signal) {
    showScrollCue(this.#pane, [this.#text], signal);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Words} words
   * @param {HTMLElement} fallback Takes the focus from a button that goes with none in its place.
   * @param {boolean} [swapsButtons]
   * @returns {boolean} Whether it shows that the game is busy.
   */
  show(snapshot, words, fallback, swapsButtons = false) {
    setText(this.#warning, snapshot.warning ? words.explain(snapshot.warning) : "");
    const message = chooseMessage(snapshot, words, swapsButtons);
    if (snapshot.canGoBack && !snapshot.hint) message.actions = ["go_back", ...(message.actions ?? [])];
    const { heading, text, note, tone = "", busy = false, actions = [], disabled } = message;
    const shown = words.language + JSON.stringify(message);
    if (shown === this.#shown) return busy;
    this.#shown = shown;
    // A hint points at marks, so a screen reader is told it in other words.
    this.#text.ariaLive = tone === "hint" ? "off" : null;
    if (heading || note) fill(this.#text, heading && h("b", {}, heading, " "), text, note && h("small", {}, " ", note));
    else setText(this.#text, text);
    this.element.dataset.tone = tone;
    if (tone === "hint") this.#pane.scrollTop = 0;
    this.#keepRoom(tone === "hint" ? snapshot.hint : undefined, snapshot, words);
    if (`${actions}` !== this.#offered) this.#offer(actions, !tone, fallback);
    actions.forEach((action, index) => {
      const button = this.#actions.children[index];
      setText(button, words.text(action));
      // Unlike `disabled`, this lets the button keep the focus.
      button.ariaDisabled = `${disabled?.[action] ?? false}`;
    });
    return busy;
  }

  /**
   * Lays every step of a hint unseen under the one on show, so that Next stays where it is from step to step.
   * @param {Snapshot["hint"]} hint
   * @param {Snapshot} snapshot
   * @param {Words} words
   */
  #keepRoom(hint, snapshot, words) {
    const wanted = [hint?.account, hint?.state, words.language];
    if (wanted.every((part, index) => part === this.#sizedFor[index])) return;
    this.#sizedFor = wanted;
    while (this.#pane.nextSibling) this.#pane.nextSibling.remove();
    if (!hint) return;
    for (let stage = hint.first; stage <= Math.max(hint.first, hint.length); stage++) {
      const { heading, text, place } = hint.turned(stage - hint.stage).describe(words);
      const rest = joinSentences([text, ...besideHint(snapshot, words), place]);
      this.#words.append(h("div", { class: "spacer", "data-heading": heading && `${heading} `, "data-rest": rest }));
    }
  }

  /**
   * @param {Action[]} actions
   * @param {boolean} isPlain Whether they stand beside no hint, ending or error.
   * @param {HTMLElement} fallback
   */
  #offer(actions, isPlain, fallback) {
    const focused = this.#actions.querySelector("button:focus")?.className;
    const buttons = actions.map((action) => {
      const part = isPlain && action === "show_odds" ? "button odds-offer" : "button";
      return h("button", { class: action, part, "data-command": action });
    });
    this.#offered = `${actions}`;
    fill(this.#actions, ...buttons);
    if (!focused) return;
    // Not just any button: a second Enter must not take help that the player never asked for.
    const heirs = [focused, ...(focused.endsWith("odds") ? ["show_odds", "hide_odds"] : []), "next", "hide_hint"];
    const heir = heirs.flatMap((name) => buttons.filter((button) => button.className === name && button.offsetWidth));
    (heir[0] ?? fallback).focus({ preventScroll: true });
  }
}
