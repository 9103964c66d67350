// The page's store for the game on the table. A game with an open cell is a play in the database.

import { isUnfinished } from "../../common/board-state.js";
import { fromBase64, parseOrText, PREFIX, toBase64 } from "../../common/storage.js";
import { utcOffset } from "../shell/dates.js";
import { addPlay } from "./journal.js";
import { moveOldGames, moveOldResults } from "./old-data.js";
import { idOf, playOf } from "./play.js";
import { findPlay, playsOnBoard } from "./plays.js";
import { tables } from "./tables.js";
import { Turn } from "./turn.js";
import { withGame } from "./with-game.js";

/**
 * @import { GameOptions, GameResult } from "../../engine/types.js"
 * @import { TimedGame } from "../../widget/controller/timed-game.js"
 * @import { GameStore, Kept, StoreNews, Table } from "../../widget/host.js"
 * @import { Play } from "./play.js"
 */

/** In sessionStorage: the game that this tab played last, which a reload offers if another tab's has taken the table. */
const OWN_GAME = `${PREFIX}tab`;
/** Two tabs that show one running game have clocks this close. */
const CLOCK_SLACK_MS = 1000;

/**
 * @param {TimedGame} game One that has just ended.
 * @returns {GameResult}
 */
function resultOf({ state, summary }) {
  const { level, no_guess, logic, guesses, origin, date, assisted, paused, flagged, time_ms, clicks } = summary;
  const ended_at = Date.now();
  return {
    ended_at,
    utc_offset: utcOffset(ended_at),
    won: state.status === "won",
    restarted: false,
    level,
    rows: state.rows,
    cols: state.cols,
    mines: state.mines,
    no_guess,
    logic,
    guesses,
    origin,
    date,
    assisted,
    paused,
    flagged,
    time_ms,
    clicks,
    bbbv: summary.bbbv ?? 0,
    bbbv_solved: summary.bbbv_solved ?? 0,
  };
}

/** @param {TimedGame} game One that has just ended again, after an undo. */
function comebackOf(game) {
  const { date, won, ended_at, utc_offset, time_ms } = resultOf(game);
  return date && won ? { ended_at, utc_offset, time_ms } : undefined;
}

/** @param {TimedGame} game */
const boardOf = (game) => idOf(game.at(-Infinity).board_name());

/** @param {TimedGame} game Its play's id, once a cell has been opened. */
const playIdOf = (game) => (idOf(game.name) === boardOf(game) ? undefined : idOf(game.name));

/**
 * @param {{ play?: string, options?: GameOptions }} [own] To note in place of what is there.
 * @returns {{ play?: string, options?: GameOptions }}
 */
function ownGame(own) {
  try {
    if (own) sessionStorage.setItem(OWN_GAME, JSON.stringify(own));
    return Object(parseOrText(sessionStorage.getItem(OWN_GAME) ?? ""));
  } catch {
    // The menu still leads to it.
    return {};
  }
}

/** @implements {GameStore} */
class PageStore {
  /** @type {(news: StoreNews) => unknown} */
  #tell = () => {};
  #turn = new Turn({
    flush: () => this.flush(),
    catchUp: () => document.hidden || this.#tell({ type: "changed" }),
  });
  /** The play that this tab holds, and how many changes its copy has had. */
  #held = { id: "", revision: 0 };
  /** @type {Promise<number> | number} On an unopened board: the number of its latest play before this game came. */
  #orderBefore = 0;
  #mayBeBehind = false;
  table = tables.own;

  /** The id of the play on the table, if it has begun. */
  playId = /** @type {string | undefined} */ (undefined);

  /** @type {GameStore["open"]} */
  async open({ rust }, board, tell) {
    this.#tell = tell;
    this.table.addEventListener("set-aside", () => tell({ type: "set_aside" }));
    await this.#turn.take();
    if (await moveOldGames()) tell({ type: "set_aside" });
    moveOldResults();
    const table = this.table.read();
    if (!table?.boards.includes(board)) return [];
    const own = this.table === tables.own ? ownGame() : {};
    const [play, previous] = await Promise.all([table.play, own.play].map((id) => (id ? findPlay(id) : undefined)));
    const game = this.#adopt(play) ?? (table.game ? fromBase64(table.game) : undefined);
    if (!game) return [];
    if (play && !own.play) ownGame({ play: play.id, options: table.options });
    if (!play) withGame(rust, game, (fresh) => this.#noteUnopened(idOf(fresh.board_name()), fresh.summary().origin));
    const offered = previous?.id !== play?.id && previous?.recording;
    return [{ ...table, game }, ...(offered && !offered.is_over ? [{ game: offered.save, options: own.options }] : [])];
  }

  /** @type {GameStore["keep"]} */
  keep(table, occasion, isUrgent) {
    const { game, boards, options, paused, tap_flags } = table;
    const play = (this.playId = playIdOf(game));
    const before = this.table.read();
    const isOurs = before?.play ? [play, this.#held.id].includes(before.play) : occasion !== "time" || !play;
    const is_unfinished = Boolean(play) && isUnfinished(game.state);
    if (play) this.#write(game, occasion, { isRunning: is_unfinished, isUrgent });
    else if (occasion !== "time") this.#noteUnopened(boardOf(game), game.summary.origin);
    if (play && occasion !== "time" && this.table === tables.own) ownGame({ play, options });
    // Do not overwrite another tab's table for a clock tick, or its unfinished game with an unopened board.
    if (!isOurs && (occasion === "time" || (!play && before?.is_unfinished))) return;
    const contents = play ? { play, is_unfinished } : { game: toBase64(game.save()) };
    this.table.set({ version: 1, boards, options, paused, tap_flags, ...contents });
  }

  /** @type {GameStore["shelve"]} */
  shelve({ game }) {
    const id = playIdOf(game);
    if (id) this.#write(game, "time", { isRunning: false, isUrgent: true });
    if (id === this.playId) this.playId = undefined;
  }

  /** @type {GameStore["catchUp"]} */
  catchUp(game, takesInput) {
    const isCurrent = this.#turn.isHeld && !this.#mayBeBehind;
    this.#mayBeBehind = false;
    return isCurrent ? undefined : this.#readFurther(game, takesInput);
  }

  /** Has the element hand over a change that it is holding back. */
  flush() {
    return this.#tell({ type: "wanted" });
  }

  /** For after an import, which may have brought the game on the table further. */
  async checkAgain() {
    this.#mayBeBehind = true;
    await this.#tell({ type: "changed" });
  }

  /** @param {TimedGame} game */
  async find(game) {
    const id = playIdOf(game);
    return id ? this.#adopt(await findPlay(id)) : undefined;
  }

  /** For help that the page gives with the game on the table. */
  markHelped() {
    this.#tell({ type: "helped" });
  }

  /**
   * @param {TimedGame} game
   * @param {import("../../widget/host.js").Occasion} occasion
   * @param {Parameters<typeof addPlay>[1]} how
   */
  #write(game, occasion, how) {
    const play = playOf(game.build.rust, game.at(), Date.now());
    if (play.id !== this.#held.id) this.#held = { id: play.id, revision: 0 };
    // Without the turn, this tab may be behind.
    const isChange = occasion !== "time" && this.#turn.isHeld;
    if (isChange) this.#held.revision += 1;
    // An undo after the end neither erases a result nor earns another.
    const ending =
      occasion === "ending" && game.summary.endings === 1 ? { order: 0, result: resultOf(game) } : undefined;
    const comeback = occasion === "ending" && !ending ? comebackOf(game) : undefined;
    addPlay({ ...play, revision: this.#held.revision, ending, comeback }, how).then(
      () => isChange && this.#turn.announceChange(),
    );
  }

  /** @param {Play | undefined} play Gives its save, which this tab is about to hold. */
  #adopt(play) {
    if (!play?.recording) return;
    this.#held = { id: play.id, revision: play.revision };
    this.playId = play.id;
    return play.recording.save;
  }

  /**
   * @param {string} board
   * @param {string} origin
   */
  #noteUnopened(board, origin) {
    this.#orderBefore = origin === "random" ? 0 : playsOnBoard(board).then(([latest]) => latest?.order ?? 0);
  }

  /**
   * @param {TimedGame} game
   * @param {boolean} takesInput
   * @returns {Promise<Kept | undefined>}
   */
  async #readFurther(game, takesInput) {
    if (takesInput) await this.#turn.take();
    const id = playIdOf(game);
    const [play] = id ? [await findPlay(id)] : await playsOnBoard(boardOf(game));
    if (!play?.recording || play.recording.mines !== game.state.mines) return;
    const lead = play.revision - this.#held.revision || play.recording.time_ms - game.timeMs - CLOCK_SLACK_MS;
    // An unopened board follows the tab that has opened it, or the player would begin it twice.
    if (id ? lead <= 0 : play.order <= (await this.#orderBefore)) return;
    const table = this.table.read();
    this.#adopt(play);
    return { game: play.recording.save, paused: table?.play === play.id && table.paused };
  }
}

export const gameStore = new PageStore();
