// The export and import buttons, at the foot of the settings.

import { h } from "../../common/dom.js";
import { createFilePicker } from "../local-files.js";
import { text } from "../words.js";
import { exportAll } from "./export.js";
import { importAll } from "./import.js";

/** @param {import("../../widget/element.js").MineSweeperElement} game */
export function createBackupSection(game) {
  const picker = createFilePicker(
    text("import"),
    { id: "import" },
    (file) => importAll(game, file),
    ".json,application/json",
  );
  return h(
    "section",
    { class: "backup" },
    h("h3", {}, text("your_data")),
    h("p", { class: "note" }, text("your_data_help")),
    h("button", { id: "export", onclick: () => exportAll(game) }, text("export")),
    ...picker,
  );
}
