// How any place puts a game on Play's table. The game that was there stays among the unfinished ones.

import { isOver } from "../../common/board-state.js";
import { full, loadFull } from "../../engine/full.js";
import { game } from "../shell/game.js";
import { showWait } from "../shell/loading.js";
import { notice } from "../shell/notice.js";
import { go } from "../shell/router.js";
import { text } from "../shell/words.js";
import { idOf } from "./play.js";
import { playsOnBoard } from "./plays.js";
import { withGame } from "./with-game.js";

/**
 * Loads a game, and goes to it.
 * @param {Uint8Array} save If it is refused, this rejects and nothing changes.
 * @param {{ wait?: boolean }} [options]
 */
export async function playSave(save, options) {
  await game.load(save, options);
  go("");
  game.focus({ preventScroll: true });
}

/** @param {Uint8Array} save Of the game whose board is tried again. */
export async function retry(save) {
  await playSave((await showWait(loadFull())).rust.retry_game(save));
}

/** @param {import("./play.js").RecordedPlay} play It arrives paused, since the player has had time off the clock. */
export async function takeBack({ recording }) {
  try {
    await game.load(recording.save);
    await game.pause();
  } catch {
    notice(text("shelved_unreadable"));
  }
}

/** @param {Uint8Array} fresh A game that has not begun. The rules have loaded. */
function playsOfBoard(fresh) {
  return playsOnBoard(withGame(full(), fresh, (game) => idOf(game.board_name())));
}

/**
 * Carries on with the unfinished game on a board, wherever it was begun, or else starts one.
 * @param {Uint8Array} fresh A game on that board.
 */
export async function resumeOrStart(fresh) {
  const { is_play_of } = (await loadFull()).rust;
  if (is_play_of(await game.save(), fresh) && !isOver(game.state)) return;
  const unfinished = (await playsOfBoard(fresh)).find(({ recording }) => {
    try {
      return recording && !recording.is_over && is_play_of(recording.save, fresh);
    } catch {
      return false;
    }
  });
  await (unfinished ? takeBack(/** @type {import("./play.js").RecordedPlay} */ (unfinished)) : game.load(fresh));
}
