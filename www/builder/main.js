// builder.html, the page for site owners: options, a live game and the code to copy.

import * as v from "valibot";
import { boardOptions, sizeOf } from "../common/board-attributes.js";
import { h } from "../common/dom.js";
import { parseOrText, PREFIX } from "../common/storage.js";
import { resolveTheme, THEMES, watchSystemTheme } from "../common/theme.js";
import { joinSentences, matchLanguage } from "../common/translator.js";
import { codeOf } from "../engine/errors.js";
import { createCodeView } from "./code-view.js";
import { createOptionsForm, readAttributes, restoreChoices, takeNearest, writeChoices } from "./options-form.js";
import { findNearest, tryDealing } from "./trial.js";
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
const kept = new URLSearchParams(location.hash.slice(1));
restoreChoices(form, kept);
const options = () => boardOptions((name) => readAttributes(form)[name] ?? null);
const choice = () => ({ attributes: readAttributes(form), rows: sizeOf(options()).rows });
const code = createCodeView(choice, kept.get("way"), keepChoices);
const languageLinks = Object.entries(LANGUAGE_NAMES)
  .filter(([tag]) => tag !== words.language)
  .map(([tag, name]) => h("a", { lang: tag }, name));

/** In the address, where a reload, a bookmark and the other languages find them. */
function keepChoices() {
  const fragment = `#${writeChoices(form)}&way=${code.way()}`;
  for (const link of languageLinks) link.href = `?lang=${link.lang}${fragment}`;
  history.replaceState(null, "", fragment);
}

function preview() {
  const attributes = readAttributes(form);
  // Trying the game out stores nothing.
  delete attributes["storage-key"];
  for (const name of game.getAttributeNames()) if (!(name in attributes)) game.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
}

/**
 * @param {unknown} error
 * @param {import("./trial.js").Nearest} [nearest]
 * @returns {import("./code-view.js").Objection}
 */
function describeRefusal(error, nearest) {
  const message = words.explain(error);
  if (codeOf(error) === "load_failed") return { message, action: { label: text("try_again"), run: judge } };
  if (!nearest) return { message };
  const offer = text(`nearest_${nearest.logic ?? "mines"}`, { count: nearest.mines });
  const action = { label: text("use_nearest"), run: () => takeNearest(form, nearest) };
  return { message: joinSentences([message, offer]), action };
}

let trial = new AbortController();

async function judge() {
  trial.abort();
  trial = new AbortController();
  const { signal } = trial;
  const tried = options();
  code.show({ message: text("options_checking"), isPending: true });
  let objection;
  try {
    await tryDealing(tried, signal);
  } catch (error) {
    objection = describeRefusal(error, await findNearest(tried, error, signal));
  }
  if (!signal.aborted) code.show(objection);
}

for (const follow of [preview, judge, keepChoices]) {
  form.addEventListener("input", follow);
  follow();
}
// Another such address has been pasted over this one.
addEventListener("hashchange", () => location.reload());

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
