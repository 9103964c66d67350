// Learn: lessons, packs, puzzles, drills and how to play.

import { loadHints } from "../../board/coach.js";
import themeStyles from "../../board/styles/themes.css";
import studyStyles from "../study/study.css";
import { showDrills } from "./drills.js";
import { showHelp } from "./help-view.js";
import helpStyles from "./help.css";
import { showIndex } from "./index-view.js";
import indexStyles from "./index.css";
import ownStyles from "./learn.css";
import { showLesson } from "./lesson-view.js";
import { showPackBoard } from "./pack-board-view.js";
import packBoardStyles from "./pack-board.css";
import { showPack } from "./pack-view.js";
import { PACKS } from "./packs.js";
import { showPractice } from "./practice.js";
import { showPuzzles } from "./puzzle-view.js";
import { showScores } from "./scores-view.js";
import { showStreak } from "./streak-view.js";

export const styles = [themeStyles, studyStyles, ownStyles, packBoardStyles, indexStyles, helpStyles];

const loadRules = async () => (await loadHints()).build;

/** @param {import("../shell/router.js").Visit} visit An address that names no board leads to the nearest list. */
async function showPackOrBoard({ path: [, id, number], signal }) {
  const pack = PACKS.find((pack) => pack.id === id);
  if (!pack) return showIndex();
  const board = pack.boards.find((board) => `${board.number}` === number);
  return board ? showPackBoard(await loadRules(), board, signal) : showPack(pack);
}

/** @type {import("../shell/router.js").Place["show"]} */
export async function show(visit) {
  switch (visit.path[0]) {
    case "lesson":
      return showLesson(await loadRules(), visit);
    case "pack":
      return showPackOrBoard(visit);
    case "streak":
      return showStreak(await loadRules(), visit);
    case "puzzles":
      return showPuzzles(await loadRules(), visit);
    case "practice":
      return showPractice(await loadRules(), visit);
    case "drills":
      return showDrills(await loadRules(), visit);
    case "scores":
      return showScores();
    case "help":
      return showHelp();
    default:
      return showIndex();
  }
}
