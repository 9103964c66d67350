// Learn: lessons, puzzles, drills and how to play.

import { loadHints } from "../../board/coach.js";
import studyStyles from "../study/study.css";
import { showDrills } from "./drills.js";
import { showHelp } from "./help-view.js";
import helpStyles from "./help.css";
import { showIndex } from "./index-view.js";
import ownStyles from "./learn.css";
import { showLesson } from "./lesson-view.js";
import { showPractice } from "./practice.js";
import { showPuzzles } from "./puzzle-view.js";
import { showScores } from "./scores-view.js";

export const styles = [studyStyles, ownStyles, helpStyles];

/** @type {import("../shell/router.js").Place["show"]} */
export async function show(visit) {
  const loadRules = async () => (await loadHints()).build;
  switch (visit.path[0]) {
    case "lesson":
      return showLesson(await loadRules(), visit);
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
