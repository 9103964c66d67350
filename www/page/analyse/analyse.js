// Analyse: whatever a player brings. A replay is watched, and a position studied or edited.

import { loadHints } from "../../board/coach.js";
import { readSource } from "../study/source.js";
import studyStyles from "../study/study.css";
import ownStyles from "./analyse.css";
import { showEditor } from "./editor-view.js";
import { showPosition } from "./file-position.js";
import { showLibrary } from "./library-view.js";
import { showViewer } from "./viewer.js";
import viewerStyles from "./viewer.css";

export { openFile } from "./open.js";

export const styles = [studyStyles, ownStyles, viewerStyles];

/** @type {import("../shell/router.js").Place["show"]} */
export async function show(visit) {
  const [view, id] = visit.path;
  if (!["editor", "game", "file"].includes(view)) return showLibrary(visit);
  const { build } = await loadHints();
  if (view === "editor") return showEditor(build, visit);
  const { bytes, name } = await readSource(build, visit);
  const file = build.rust.open_file(bytes, name);
  const source = { build, file, name, id };
  const shown = file.report().cells ? showPosition(source, visit) : showViewer(source, visit);
  visit.signal.addEventListener("abort", () => file.free());
  return shown;
}
