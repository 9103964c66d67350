// builder.html, the page for site owners: options, a live game and the code to copy.

import "./builder.css";
import { h } from "../common/dom.js";
import { resolveTheme, watchSystemTheme } from "../common/theme.js";
import { matchLanguage } from "../common/translator.js";
import { DEFAULTS, isSettings } from "../page/settings/format.js";
import { parseOrText, SETTINGS_KEY } from "../page/storage/format.js";
import { createCodeView } from "./code-view.js";
import { createOptionsForm, readAttributes } from "./options-form.js";
import { text, words } from "./words.js";

/** The game page's language and theme hold here too. */
function playerSettings() {
  try {
    const stored = parseOrText(localStorage.getItem(SETTINGS_KEY) ?? "");
    return { ...DEFAULTS, ...(isSettings(stored) && stored) };
  } catch {
    return DEFAULTS;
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

const game = document.createElement("mine-sweeper");
const form = createOptionsForm();
const code = createCodeView(() => ({ attributes: readAttributes(form), height: game.offsetHeight }));

function preview() {
  const attributes = readAttributes(form);
  // Trying the game out stores nothing.
  delete attributes["storage-key"];
  for (const name of game.getAttributeNames()) if (!(name in attributes)) game.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  code.update();
}

form.addEventListener("input", preview);
game.addEventListener("game-new", () => code.update(true));
game.addEventListener("game-error", (event) => {
  if (Reflect.get(event, "detail").code === "invalid_option") code.update(false);
});
preview();

/**
 * @param {"options" | "preview" | "code"} name
 * @param {HTMLElement} content
 */
const step = (name, content) => h("section", { class: name }, h("h2", {}, text(`step_${name}`)), content);

const languages = Object.entries(LANGUAGE_NAMES).filter(([tag]) => tag !== words.language);
document.body.append(
  h(
    "header",
    {},
    h(
      "nav",
      {},
      h("a", { href: "./", class: "home" }, h("img", { src: "icon.svg", alt: "" }), text("title")),
      ...languages.map(([tag, name]) => h("a", { href: `?lang=${tag}`, lang: tag }, name)),
    ),
    h("h1", {}, text("builder_title")),
    h("p", {}, text("builder_intro")),
    languageFailure || null,
  ),
  h("main", {}, step("options", form), step("preview", game), step("code", code.element)),
);
