// builder.html, the page for site owners: options, a live game and the code to copy.

import * as v from "valibot";
import { boardOptions, sizeOf } from "../common/board-attributes.js";
import { h } from "../common/dom.js";
import { parseOrText, PREFIX } from "../common/storage.js";
import { resolveTheme, THEMES, watchSystemTheme } from "../common/theme.js";
import { matchLanguage } from "../common/translator.js";
import { codeOf } from "../engine/errors.js";
import { createCodeView } from "./code-view.js";
import { createOptionsForm, readAttributes, restoreChoices, writeChoices } from "./options-form.js";
import { text, words } from "./words.js";

/** The game page's language and theme hold here too. */
function playerSettings() {
  const Look = v.object({ language: v.fallback(v.string(), "auto"), theme: v.fallback(v.picklist(THEMES), "auto") });
  try {
    return v.parse(Look, parseOrText(localStorage.getItem(`${PREFIX}settings`) ?? "{}"));
  } catch {
    return v.parse(Look, {});
  }
}

const { language, theme } = playerSettings();
const applyTheme = () => (document.documentElement.dataset.theme = resolveTheme(theme));
applyTheme();
watchSystemTheme(applyTheme);
const wanted = matchLanguage(new URLSearchParams(location.search).get("lang"), language);
const languageFailure = await words.use(wanted).catch((error) => h("p", { role: "alert" }, words.explain(error)));
document.documentElement.lang = words.language;
document.title = text("builder_title");

const game = /** @type {import("../widget/element.js").MineSweeperElement} */ (document.createElement("mine-sweeper"));
const form = createOptionsForm();
restoreChoices(form, location.hash.slice(1));
const options = () => boardOptions((name) => readAttributes(form)[name] ?? null);
const code = createCodeView(() => ({ attributes: readAttributes(form), rows: sizeOf(options()).rows }));
const languageLinks = Object.entries(LANGUAGE_NAMES)
  .filter(([tag]) => tag !== words.language)
  .map(([tag, name]) => h("a", { lang: tag }, name));

async function preview() {
  const attributes = readAttributes(form);
  // Trying the game out stores nothing.
  delete attributes["storage-key"];
  for (const name of game.getAttributeNames()) if (!(name in attributes)) game.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  for (const link of languageLinks) link.href = `?lang=${link.lang}#${writeChoices(form)}`;
  code.update();
  // The rules judge the form itself: the game on show may be an earlier one.
  await customElements.whenDefined("mine-sweeper");
  const refusal = await game.setOptions(options()).then(() => {}, codeOf);
  code.update(refusal !== "invalid_option");
}

form.addEventListener("input", preview);
preview();

/**
 * @param {"options" | "preview" | "code"} name
 * @param {HTMLElement} content
 */
const step = (name, content) => h("section", { class: name }, h("h2", {}, text(`step_${name}`)), content);

document.body.append(
  h(
    "header",
    {},
    h(
      "nav",
      {},
      h("a", { href: "./", class: "home" }, h("img", { src: "icon.svg", alt: "" }), text("title")),
      ...languageLinks,
    ),
    h("h1", {}, text("builder_title")),
    h("p", {}, text("builder_intro")),
    languageFailure || null,
  ),
  h("main", {}, step("options", form), step("preview", game), step("code", code.element)),
);
