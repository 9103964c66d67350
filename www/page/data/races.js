// Begins a race, finds the one that a game is in, and leads back to the game that it put aside. The rules have loaded.

import { full } from "../../engine/full.js";
import { game } from "../shell/game.js";
import { go } from "../shell/router.js";
import { readChallenges } from "./challenges.js";
import { Contest, REPLAY_RACE } from "./contest.js";
import { gameStore } from "./game-store.js";
import { challengeIdOf } from "./own-runs.js";
import { idOf } from "./play.js";
import { findPlay } from "./plays.js";
import { changeRace, storedRace } from "./stored-race.js";
import { retry, takeBack } from "./to-table.js";

/**
 * Call it before a race takes the table.
 * @param {string} [replay] The run to race, in place of any friends'.
 */
export function prepareRace(replay) {
  const underWay = game.state?.status === "playing" ? gameStore.playId : undefined;
  const origin = game.summary?.origin;
  // From one race to the next, the way back still leads to the player's own game.
  const mayBeRace = origin === "shared" || origin === "replayed" || (origin === "daily" && !underWay);
  changeRace({ replay, left: (mayBeRace && storedRace.read().left) || underWay });
}

/**
 * @param {Uint8Array} save Of a game that is over.
 * @param {string} name Its player's. Empty for one's own.
 */
export function raceReplay(save, name) {
  return raceAgain(full().challenge_of(save, REPLAY_RACE.ghost, name, false), true);
}

/**
 * @param {string} runs
 * @param {boolean} isReplay Otherwise they are friends'.
 */
export async function raceAgain(runs, isReplay) {
  prepareRace(isReplay ? runs : undefined);
  await retry(full().challenge_game(runs));
}

/** @param {string} id Of a board. Nothing if the stored run is on another, or cannot be read. */
function replayOn(id) {
  const { replay } = storedRace.read();
  try {
    return replay && idOf(full().challenge_facts(replay).id) === id ? replay : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Uint8Array} save
 * @param {import("../../engine/types.js").Origin} origin Its own.
 * @returns {Promise<Contest | undefined>} Nothing unless there is someone to race on its board.
 */
export async function findRace(save, origin) {
  const id = challengeIdOf(save);
  if (!id) return;
  const replay = (origin === "replayed" || origin === "daily") && replayOn(id);
  if (replay) return Contest.ofReplay(replay);
  const [contest] = (await readChallenges(id)).map(Contest.ofFriends);
  return contest?.rivals.length ? contest : undefined;
}

/** @returns {Promise<(() => Promise<void>) | undefined>} The way back to the game that made way, while that is unfinished. */
export async function findWayBack() {
  const { left } = storedRace.read();
  const play = left && left !== gameStore.playId ? await findPlay(left) : undefined;
  const recording = play?.recording;
  if (!recording || recording.is_over) return;
  return async () => {
    changeRace({ left: undefined });
    await takeBack({ ...play, recording });
    go("");
  };
}
