// Export, import and the offline copy.
// Safari's own storage and that of an app which it installs are apart, so there it says how to move.

import { h } from "../../common/dom.js";
import { exportAll } from "../data/export.js";
import { importAll } from "../data/import.js";
import { createFilePicker } from "../shell/local-files.js";
import { completeCopy } from "../shell/offline-copy.js";
import { text } from "./words.js";

/** Only Safari has this: `true` in an app that it has installed. */
const standalone = Reflect.get(navigator, "standalone");

/** For the first view of You, before the game is installed. */
export function createInstallNote() {
  const link = h("a", { href: "#you/settings/data" }, text("your_data"));
  return standalone === false && h("p", { class: "note install" }, text("install_first"), " ", link);
}

function createOfflineNote() {
  const note = h("p", { class: "note offline" }, text("offline_not_ready"));
  navigator.serviceWorker.ready.then(async ({ active }) => {
    if (active && (await completeCopy(active)).isComplete) note.textContent = text("offline_ready");
  });
  return note;
}

export function createDataSection() {
  return h(
    "section",
    { class: "backup", id: "data" },
    h("h3", {}, text("your_data")),
    h("p", { class: "note" }, text("your_data_help")),
    standalone !== undefined &&
      h("p", { class: "note install" }, text(standalone ? "installed_empty" : "install_first")),
    h("button", { id: "export", onclick: exportAll }, text("export")),
    ...createFilePicker(text("import"), { id: "import" }, ([file]) => importAll(file), {
      accept: ".json,application/json",
    }),
    navigator.serviceWorker && createOfflineNote(),
  );
}
