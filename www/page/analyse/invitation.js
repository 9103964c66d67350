// The one invitation to bring something: by pasting, dropping or picking it.

import { h } from "../../common/dom.js";
import { IMPORTS_ADDRESS } from "../data/replay-import.js";
import { createFilePicker, fileOfText } from "../shell/local-files.js";
import { createWayBackToPicture } from "./answer-sources.js";
import { openBrought, openFile } from "./open.js";
import { text } from "./words.js";

/** @returns {Promise<File | undefined>} Its picture, or else its text. */
async function readClipboard() {
  const [item] = await navigator.clipboard.read();
  const pictureType = item?.types.find((type) => type.startsWith("image/"));
  if (pictureType) return new File([await item.getType(pictureType)], "picture", { type: pictureType });
  if (item?.types.includes("text/plain")) return fileOfText(await item.getType("text/plain"));
}

/** For where the button gets nothing from the clipboard: any system can paste into a field. */
function createPasteField() {
  const field = h("textarea", { rows: 3, required: true, spellcheck: "false", autocapitalize: "off" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    openFile(fileOfText(field.value));
  };
  const form = h(
    "form",
    { hidden: true, onsubmit },
    h("label", { class: "note" }, text("paste_here"), field),
    h("button", {}, text("open_pasted")),
  );
  return { form, field };
}

export function createInvitation() {
  const { form, field } = createPasteField();
  const paste = async () => {
    const pasted = await readClipboard().catch(() => undefined);
    if (pasted) return openFile(pasted);
    form.hidden = false;
    field.focus();
  };
  // No list of endings: a file is known by its content, and phones grey out endings that they do not know.
  const picker = createFilePicker(text("open_file"), {}, openBrought, { multiple: true });
  return h(
    "section",
    { class: "invitation" },
    h("h3", {}, text("invitation")),
    h("p", {}, text("invitation_help")),
    h(
      "div",
      { class: "row" },
      h("button", { class: "primary", onclick: paste }, text("paste")),
      ...picker,
      createWayBackToPicture(),
    ),
    form,
    h("p", { class: "note" }, text("open_file_help"), " ", h("a", { href: IMPORTS_ADDRESS }, text("bring_folder"))),
    h("p", { class: "note" }, text("study_only")),
  );
}
