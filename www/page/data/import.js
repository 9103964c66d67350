// Takes in an exported file, once all of it has passed its checks.

import { backup as backupWords } from "words:backup";
import { isUnfinished } from "../../common/board-state.js";
import { loadFull } from "../../engine/full.js";
import { game } from "../shell/game.js";
import { showWait } from "../shell/loading.js";
import { notice, showRefusal, withdrawPassing, withProgress } from "../shell/notice.js";
import { redraw } from "../shell/router.js";
import { words } from "../shell/words.js";
import { addPlays } from "./add-plays.js";
import { keepChallenges } from "./challenges.js";
import { mergeDrills } from "./drills.js";
import { prepareCoach } from "./digests.js";
import { readBackup, Refusal } from "./export-format.js";
import { gameStore } from "./game-store.js";
import { settle } from "./journal.js";
import { moveOldResults } from "./old-data.js";
import { announcePast } from "./past.js";
import { BATCH, findPlay } from "./plays.js";
import { mergeProgress, readProgress, scoreOf } from "./progress.js";
import { changeSettings } from "./settings.js";
import { takeBack } from "./to-table.js";
import { readTotals } from "./totals.js";
import { nameSetAside } from "./upgrade.js";

const text = words.adding(backupWords);

/**
 * @import { Backup } from "./export-format.js"
 * @import { RecordedPlay } from "./play.js"
 */

let withdrawOffer = () => {};

/**
 * An old file names no device. If it holds no game and no puzzle that is news here, it is this device's own backup.
 * @param {Backup} backup
 * @param {number} newResults
 */
function isOwnOldBackup({ isOld, plays, progress }, newResults) {
  const own = readProgress();
  const scores = Object.values(progress?.puzzles ?? {}).flatMap(Object.entries);
  const hasOnlyKnownGames = newResults === 0 && plays.some(({ ending }) => ending);
  return isOld && hasOnlyKnownGames && scores.every(([pattern, { tried }]) => tried <= scoreOf(own, pattern).tried);
}

/**
 * @param {Backup} backup
 * @param {(share: number) => void} report
 * @returns {Promise<{ results: number, running: string | null }>} How many are new, and where the file's game is now.
 */
async function store(backup, report) {
  const { plays, progress, set_aside } = backup;
  changeSettings(backup.settings);
  // This also has any other tab store its game, and wait.
  await Promise.all([moveOldResults(), game.save().catch(() => {})]);
  await gameStore.flush();
  await settle();
  const outcome = { results: 0, running: backup.running };
  for (let at = 0; at < plays.length; at += BATCH) {
    const batch = plays.slice(at, at + BATCH);
    const { ids, results } = await addPlays(batch);
    outcome.results += results;
    outcome.running = ids[batch.findLastIndex(({ id }) => id === backup.running)] ?? outcome.running;
    report((0.9 * at) / plays.length);
  }
  if (progress) mergeProgress(isOwnOldBackup(backup, outcome.results) ? { ...progress, puzzles: {} } : progress);
  if (backup.drills) mergeDrills(backup.drills);
  if (backup.challenges) await keepChallenges(backup.challenges);
  const renamed = Object.entries(set_aside).map(([name, content]) => [
    nameSetAside(name.split(".")[1], content),
    content,
  ]);
  await addPlays([], Object.fromEntries(renamed));
  await gameStore.checkAgain();
  // Now, so that neither the next ending nor the statistics have to wait for them.
  await readTotals();
  await prepareCoach(await loadFull());
  return outcome;
}

/** @param {string} id The play that was on the file's table. */
async function findUnfinished(id) {
  const play = /** @type {RecordedPlay | undefined} */ (await findPlay(id));
  return play?.recording && !play.recording.is_over && id !== gameStore.playId ? play : undefined;
}

/** @param {RecordedPlay} play */
function offerGame(play) {
  // It lasts, since the player may first want to look at their own game.
  withdrawOffer = notice(text("import_has_game"), { label: text("replace_game"), run: () => takeBack(play) }, true);
  for (const type of ["game-new", "game-end"]) game.addEventListener(type, withdrawOffer, { once: true });
}

/** @param {Blob} file */
export async function importAll(file) {
  withdrawPassing();
  let backup;
  try {
    await showWait(loadFull()).catch(() => Promise.reject(new Refusal("download")));
    backup = await withProgress(text("import_reading"), (report) => readBackup(file, report));
  } catch (error) {
    return showRefusal(text(error instanceof Refusal ? `import_${error.reason}` : "import_failed"));
  }
  withdrawOffer();
  const outcome = await withProgress(text("importing"), (report) => store(backup, report)).catch(() => undefined);
  // One that failed halfway has brought plays too.
  announcePast();
  const play = outcome?.running && (await findUnfinished(outcome.running));
  const isTableFree = game.state && !isUnfinished(game.state);
  // Before the notices, which a new game would take away.
  if (play && isTableFree) await takeBack(play);
  notice(outcome ? text("imported", { count: outcome.results }) : text("cannot_save"));
  if (backup.hasHugeGame) notice(text("import_game_too_large"));
  if (play && game.state && !isTableFree) offerGame(play);
  redraw();
}
