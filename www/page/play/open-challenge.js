// Opens a challenge's link: as a race, or as its table if the player has been on that board to an end.

import { loadFull } from "../../engine/full.js";
import { gameStore } from "../data/game-store.js";
import { gather } from "../data/own-runs.js";
import { prepareRace } from "../data/races.js";
import { changeRace } from "../data/stored-race.js";
import { takeBack } from "../data/to-table.js";
import { game } from "../shell/game.js";
import { showWait } from "../shell/loading.js";
import { followRace } from "./ghost.js";
import { noteDay } from "./known-boards.js";

/**
 * @param {string} encoded
 * @returns {Promise<string | undefined>} The address of the table, if that is to be shown.
 */
export async function openChallenge(encoded) {
  const { rust } = await showWait(loadFull());
  const runs = rust.read_challenge_link(encoded);
  const fresh = rust.challenge_game(runs);
  // The game on the table may be one on this board.
  await game.save();
  await gameStore.flush();
  const { contest, plays } = await gather(fresh, runs);
  changeRace({ replay: undefined });
  if (contest.own) return `#analyse/challenge/${contest.record?.id}`;

  const begun = plays.find(({ recording }) => !recording.is_over);
  if (!begun || begun.id !== gameStore.playId) {
    prepareRace();
    await (begun ? takeBack(begun) : game.load(fresh));
  }
  // Before the board takes a click, since the words under it may move it.
  await followRace();
  noteDay();
}
