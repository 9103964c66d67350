// Brings the player's own games on a board into its challenge. The rules have loaded.

import { isOver } from "../../common/board-state.js";
import { full } from "../../engine/full.js";
import { keepChallenges, readChallenges, storeChallenges } from "./challenges.js";
import { Contest } from "./contest.js";
import { idOf } from "./play.js";
import { latestReplays, playsOnBoard, unfinishedPlays } from "./plays.js";
import { withGame } from "./with-game.js";

/** @import { RecordedPlay } from "./play.js" */

/** A board that was dealt here is indexed by its seed, which no link has. It is looked for among so many of the latest games. */
const SEARCHED = 200;

/** @param {Uint8Array} save */
function readSave(save) {
  return withGame(full(), save, (game) => {
    const { rows, cols, mines, status } = game.last_change();
    return {
      rows,
      cols,
      mines,
      status,
      date: game.summary().date,
      play: idOf(game.name()),
      board: idOf(game.board_name()),
    };
  });
}

/** @param {Uint8Array} save Nothing before its mines are laid, or if it cannot be read. */
export function challengeIdOf(save) {
  try {
    const id = full().challenge_id(save);
    return id === undefined ? undefined : idOf(id);
  } catch {
    return undefined;
  }
}

/**
 * @param {Uint8Array} save Of any game on the board.
 * @returns {Promise<RecordedPlay[]>} The latest first.
 */
export async function findPlaysOn(save) {
  const id = challengeIdOf(save);
  const { board, date, rows, cols, mines } = readSave(full().retry_game(save));
  const lists = await Promise.all([playsOnBoard(board), ...(date ? [] : [unfinishedPlays(), latestReplays(SEARCHED)])]);
  const plays = [...new Map(lists.flat().map((play) => [play.id, play])).values()];
  const found = plays.filter(({ recording }) => {
    const hasSize = recording?.rows === rows && recording.cols === cols && recording.mines === mines;
    return hasSize && challengeIdOf(recording.save) === id;
  });
  return /** @type {RecordedPlay[]} */ (found).sort((a, b) => b.order - a.order);
}

/**
 * @param {Uint8Array} save
 * @param {RecordedPlay[]} plays All on its board.
 * @param {number} player
 * @returns {string | undefined} Nothing unless it is over.
 */
function runOf(save, plays, player) {
  const { play: id, board, status } = readSave(save);
  if (!isOver({ status })) return;
  const play = plays.find((play) => play.id === id);
  // `is_repeat` misses an earlier play of these mines under another board id, such as a seed and then a link.
  const followsAnother = plays.some((other) => other.board !== board && other.order < (play?.order ?? Infinity));
  const isRepeat = play?.recording.origin !== "random" && Boolean(play?.is_repeat || followsAnother);
  return full().challenge_of(save, player, "", isRepeat);
}

/**
 * Stores all that is known of a board: what was stored, the player's games on it, and a link.
 * @param {Uint8Array} save Of any game on the board. Unless it is over, there is a record or a link.
 * @param {string} [link] Its runs.
 * @returns With the `run` of that game, if it is over.
 */
export async function gather(save, link) {
  const { merge_challenges, to_first_ending, challenge_facts } = full();
  const id = /** @type {string} */ (challengeIdOf(save));
  const [[held], plays] = await Promise.all([readChallenges(id), findPlaysOn(save)]);
  const own = held?.own ?? [...crypto.getRandomValues(new Uint32Array(1))];
  const run = runOf(save, plays, own[0]);
  const saves = plays.flatMap(({ recording }) => [to_first_ending(recording.save), recording.save]);
  const parts = [held?.runs, link, run, ...saves.map((save) => runOf(save, plays, own[0]))].flatMap(
    (part) => part ?? [],
  );
  const runs = parts.reduce((all, part) => merge_challenges(all, part, Uint32Array.from(own)), parts[0]);

  const sender = link ? challenge_facts(link).sender : own[0];
  const isFromFriend = !own.includes(sender);
  // A clock that was set back must not make a new link look old.
  const met_at = held && !isFromFriend ? held.met_at : Math.max(Date.now(), held?.met_at ?? 0);
  /** @type {import("./challenges.js").Challenge} */
  const record = { version: 1, id, runs, own, sender: isFromFriend ? sender : held?.sender, met_at };
  const keep = link ? keepChallenges : storeChallenges;
  if (runs !== held?.runs || record.sender !== held.sender) await keep([record]);
  return { contest: Contest.ofFriends(record), plays, run };
}
