// Analyse: whatever a player brings. A replay is reviewed, and a picture or a position answered or edited.

import { loadHints } from "../../board/coach.js";
import { readSource } from "../study/source.js";
import studyStyles from "../study/study.css";
import ownStyles from "./analyse.css";
import { showFilePosition, showLinkedPosition, showPicture } from "./answer-sources.js";
import answerStyles from "./answer.css";
import { showBox } from "./box-view.js";
import { showEditor } from "./editor-view.js";
import { showChallenge, showRace } from "./head-to-head.js";
import raceStyles from "./head-to-head.css";
import { showLibrary } from "./library-view.js";
import { openShared } from "./open.js";
import reviewStyles from "./review.css";
import { showReview } from "./review.js";
import timelineStyles from "./timeline.css";

export { openBrought } from "./open.js";

export const styles = [studyStyles, ownStyles, reviewStyles, timelineStyles, answerStyles, raceStyles];

/** By the name in the address. */
const VIEWS = {
  editor: showEditor,
  position: showLinkedPosition,
  picture: showPicture,
  box: showBox,
  game: showFile,
  file: showFile,
  challenge: showChallenge,
  race: showRace,
};

/**
 * @param {import("../../engine/full.js").FullBuild} build
 * @param {import("../shell/router.js").Visit} visit
 */
async function showFile(build, visit) {
  const { bytes, name, play } = await readSource(build, visit);
  const file = build.rust.open_file(bytes, name);
  if (play?.imported && play.ending) file.restore(play.imported.player, play.ending.result);
  const source = { build, file, name, play };
  const shown = file.report().cells ? showFilePosition(source, visit) : showReview(source, visit);
  visit.signal.addEventListener("abort", () => file.free());
  return shown;
}

/** @type {import("../shell/router.js").Place["show"]} */
export async function show(visit) {
  const [view] = visit.path;
  if (view === "shared") return { ...(await showLibrary(visit)), onShown: openShared };
  if (!Object.hasOwn(VIEWS, view)) return showLibrary(visit);
  const { build } = await loadHints();
  return VIEWS[/** @type {keyof typeof VIEWS} */ (view)](build, visit);
}
