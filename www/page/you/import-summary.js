// What an import of replays has come to: its progress while it runs, and then what it added and skipped.

import { h, setText } from "../../common/dom.js";
import { importAll } from "../data/import.js";
import { decimal } from "../shell/numbers.js";
import { describeFailure } from "../shell/words.js";
import { text } from "./import-words.js";

/** @import { ReplayImport } from "../data/replay-import.js" */

/** So many skipped files are named at first, and then ten times as many at each press. */
const FIRST_NAMED = 10;

/** @param {ReplayImport} run */
export function createProgress(run) {
  const meter = h("progress", { "aria-label": text("import_running") });
  const count = h("p", { class: "note" });
  const element = h(
    "section",
    { class: "import-run" },
    h("h3", { tabindex: -1 }, text("import_running")),
    meter,
    count,
    h("button", { onclick: () => run.cancel() }, text("import_cancel")),
    h("p", { class: "note" }, text("import_running_help")),
  );
  const update = () => {
    if (run.files === 0) return setText(count, text("import_listing"));
    meter.value = run.filesDone / run.files;
    setText(count, text("import_progress", { done: run.filesDone, total: run.files }));
  };
  return { element, update };
}

/** @param {import("../data/read-replays.js").Skipped} skipped */
function createSkipped({ path, reason, error, file }) {
  const why = reason ? text(`skipped_${reason}`) : describeFailure(error);
  // An export replaces the settings and cannot be taken out again, so it waits to be asked for.
  const offer = reason === "export" && file && h("button", { onclick: () => importAll(file) }, text("import"));
  return h("li", {}, h("span", {}, h("bdi", {}, path), h("small", {}, why)), offer);
}

/** @param {ReplayImport["skipped"]} skipped */
function createSkippedList(skipped) {
  const isExport = (/** @type {(typeof skipped)[number]} */ { reason }) => Number(reason === "export");
  const exportsFirst = [...skipped].sort((a, b) => isExport(b) - isExport(a));
  const list = h("ul", { class: "list skipped", tabindex: -1, "aria-label": text("import_skipped") });
  const more = h("button", { onclick: () => nameMore(10 * list.children.length) });
  /** @param {number} count */
  const nameMore = (count) => {
    list.append(...exportsFirst.slice(list.children.length, count).map(createSkipped));
    const unnamed = skipped.length - list.children.length;
    if (unnamed === 0 && document.activeElement === more) list.focus({ preventScroll: true });
    more.hidden = unnamed === 0;
    more.textContent = text("skipped_more", { count: unnamed });
  };
  nameMore(FIRST_NAMED);
  return [list, more];
}

/** @param {ReplayImport} run One that has ended. */
function explain({ status, files, added }) {
  if (status === "done") return files === 0 && text("import_no_files");
  if (status === "not_loaded") return text("view_failed");
  const kept = added > 0 ? text("import_kept") : text("import_nothing_added");
  if (status === "cancelled") return kept;
  return `${text(status === "cannot_save" ? "import_no_room" : "file_unreadable")} ${kept}`;
}

/** @param {ReplayImport} run One that has ended. */
export function createSummary(run) {
  const { status, added, alreadyHere, skipped, mainOwner } = run;
  /** @type {(name: string, count: number) => Node} */
  const figure = (name, count) => h("div", {}, h("dt", {}, name), h("dd", {}, decimal(count, 0)));
  const explanation = explain(run);
  const coach = mainOwner !== undefined && `#you?owner=${encodeURIComponent(mainOwner)}`;
  return h(
    "section",
    { class: "import-run" },
    h("h3", { tabindex: -1 }, text(status === "done" ? "import_done" : "import_stopped")),
    explanation && h("p", {}, explanation),
    h(
      "dl",
      { class: "figures" },
      figure(text("import_added"), added),
      figure(text("import_already_here"), alreadyHere),
      figure(text("import_skipped"), skipped.length),
    ),
    coach && h("a", { class: "button primary", href: coach }, text("import_to_coach")),
    ...(skipped.length > 0 ? createSkippedList(skipped) : []),
  );
}
