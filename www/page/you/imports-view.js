// Where replay files are brought into the history, and where an import is taken out again.

import { fill, h } from "../../common/dom.js";
import { listImports, takeOut } from "../data/imports.js";
import { forgetImport, importing, importReplays, latestImport } from "../data/replay-import.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { adoptStyles } from "../shell/loading.js";
import { createFilePicker } from "../shell/local-files.js";
import { notice } from "../shell/notice.js";
import { dayAndTime } from "../shell/numbers.js";
import { redraw } from "../shell/router.js";
import { createProgress, createSummary } from "./import-summary.js";
import { text } from "./import-words.js";
import styles from "./imports.css";

/** @import { Import } from "../data/imports.js" */

function createPickers() {
  const folder = createFilePicker(text("choose_folder"), {}, importReplays, { webkitdirectory: true });
  const files = createFilePicker(text("choose_files"), {}, importReplays, { multiple: true });
  return h(
    "section",
    { class: "import-pickers" },
    h("h3", {}, text("import_replays")),
    h("p", {}, text("import_replays_help")),
    h("div", { class: "row" }, ...folder, ...files),
    h("p", { class: "note" }, text("import_formats")),
  );
}

/** @param {Import} taken */
function askToTakeOut({ batch, games }) {
  const confirm = async () => {
    closeDialog();
    try {
      await takeOut(batch);
    } catch {
      return notice(text("cannot_save"));
    }
    forgetImport(batch);
    redraw();
    notice(text("taken_out", { count: games }));
  };
  const buttons = h(
    "div",
    { class: "row" },
    h("button", { onclick: closeDialog }, text("keep_import")),
    h("button", { class: "primary", onclick: confirm }, text("take_out")),
  );
  openDialog(text("take_out_title"), "take-out", h("p", {}, text("take_out_help", { count: games })), buttons);
}

/** @param {Import} listed */
function createItem(listed) {
  const { batch, folder, games } = listed;
  const id = `import-${batch}`;
  const details = `${text("import_games", { count: games })} · ${dayAndTime(batch)}`;
  return h(
    "li",
    {},
    h("span", { id }, h("bdi", {}, folder || text("loose_files")), h("small", {}, details)),
    h("button", { "aria-describedby": id, onclick: () => askToTakeOut(listed) }, text("take_out")),
  );
}

/** @param {HTMLElement} section */
async function showList(section) {
  // Blocked storage holds no import, and an attempt at one says so.
  const all = await listImports().catch(() => []);
  const ended = all.filter(({ batch }) => latestImport?.status !== "running" || batch !== latestImport.batch);
  section.hidden = ended.length === 0;
  fill(section, h("h3", {}, text("your_imports")), h("ul", { class: "list" }, ...ended.map(createItem)));
}

/**
 * @param {import("../shell/router.js").Visit} visit
 * @returns {Promise<import("./you.js").Tab>}
 */
export async function showImports({ signal }) {
  adoptStyles(styles);
  const stage = h("div");
  const pickers = createPickers();
  const list = h("section", { class: "import-list" });
  /** @type {ReturnType<typeof createProgress> | undefined} */
  let progress;
  const showRun = () => {
    if (progress && latestImport?.status === "running") return progress.update();
    progress = latestImport?.status === "running" ? createProgress(latestImport) : undefined;
    progress?.update();
    pickers.hidden = Boolean(progress);
    fill(stage, progress?.element ?? (latestImport && createSummary(latestImport)));
    // The button that was pressed has gone, and this also tells a screen reader.
    stage.querySelector("h3")?.focus();
    return showList(list);
  };
  importing.addEventListener("change", showRun, { signal });
  await showRun();
  return { content: [h("div", { class: "imports" }, stage, pickers, list)] };
}
