// Shows the place that the address names. Play is always there; any other is loaded when it is first visited.

import { fill, h, icon } from "../../common/dom.js";
import { codeOf } from "../../engine/errors.js";
import { game } from "./game.js";
import { adoptStyles, showWait } from "./loading.js";
import { markPlace } from "./navigation.js";
import { placeNotices } from "./notice.js";
import { describeFailure, languageSettled, text, withLanguage, words } from "./words.js";

/**
 * @typedef {object} Visit
 * @property {string[]} path What follows the place's name in the address.
 * @property {URLSearchParams} query What follows that.
 * @property {any} state What `go` or `remember` left in this entry of the browser's history.
 * @property {AbortSignal} signal The view has gone.
 */

/**
 * @typedef {object} View
 * @property {string} title
 * @property {string} className
 * @property {import("../../common/dom.js").Child[]} content
 * @property {{ href: string, label: string }} [parent] The view that it lies inside.
 * @property {HTMLElement} [tabs] They stand in for the title.
 * @property {() => void} [onShown]
 */

/** @typedef {{ show: (visit: Visit) => Promise<View>, styles: string[] }} Place */

const BACK = "M14.5 6l-6 6 6 6";

const stage = /** @type {HTMLElement} */ (document.querySelector("#place"));
/** @type {Record<string, () => Promise<Place>>} */
let places = {};
/** @type {Map<number, number>} How far each entry of the history was scrolled. Its view comes too late for the browser. */
const scrolls = new Map();
let shown = { life: new AbortController(), entry: 0, language: "" };
let latestVisit = shown.life;

/** Fires `change` when the address has. */
export const router = new EventTarget();

export const isInPlay = () => !game.hidden;

/**
 * @param {string} fragment Empty for Play.
 * @param {object} [state] It stays with the entry, through a reload too.
 */
export function go(fragment, state = {}) {
  if (!fragment && !location.hash) return;
  history.pushState(state, "", location.pathname + location.search + fragment);
  follow();
}

/**
 * Changes the present entry, so that a reload or Back finds the view as it was left.
 * @param {object} state
 * @param {string} [fragment]
 */
export function remember(state, fragment = location.hash) {
  history.replaceState({ ...history.state, ...state }, "", location.pathname + location.search + fragment);
}

/**
 * @param {unknown} error
 * @param {string} place
 * @returns {View}
 */
function failureView(error, place) {
  const isRefusal = Object.hasOwn(Object(error), "details") && codeOf(error) !== "load_failed";
  const said = h("p", { role: "alert" }, isRefusal ? describeFailure(error) : text("view_failed"));
  // Many browsers remember a failed import until a reload.
  const reload = !isRefusal && h("button", { class: "primary", onclick: () => location.reload() }, text("reload"));
  const title = text(/** @type {"place_you"} */ (`place_${place}`));
  const parent = isRefusal ? { href: `#${place}`, label: title } : undefined;
  return { title, parent, className: "narrow", content: [h("div", { class: "empty" }, said, reload)] };
}

/**
 * @param {View} view
 * @param {boolean} takesFocus
 */
function draw({ title, className, content, parent, tabs, onShown }, takesFocus) {
  const focusedId = stage.contains(document.activeElement) && document.activeElement?.id;
  const heading = h("h2", { tabindex: -1, class: tabs && "unseen" }, title);
  const up = parent && h("a", { class: "plain", href: parent.href, "aria-label": parent.label }, icon(BACK));
  const body = h("div", { class: "view-body" }, ...content);
  fill(stage, h("div", { class: `view ${className}` }, h("div", { class: "view-head" }, up, heading, tabs), body));
  document.title = `${title} · ${text("title")}`;
  scrollTo(0, scrolls.get(shown.entry) ?? 0);
  if (takesFocus) (document.getElementById(focusedId || "") ?? heading).focus({ preventScroll: true });
  onShown?.();
}

async function follow(isArrival = false) {
  const [, name = "", path = "", query] = /^#(\w+)((?:\/[^/?]*)*)(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const place = Object.hasOwn(places, name) ? name : "play";
  const life = (latestVisit = new AbortController());
  const wasInPlay = isInPlay();
  // Play does not scroll, and asking would lay the first screen out once more.
  if (!wasInPlay) scrolls.set(shown.entry, scrollY);
  // This also drops the bare "#" that the link to Play leaves.
  remember({ entry: history.state?.entry ?? Math.random() });
  document.querySelector("dialog")?.close();
  game.hidden = place !== "play";
  stage.hidden = place === "play";
  markPlace(place);
  placeNotices();
  router.dispatchEvent(new Event("change"));

  const load = async () => {
    const [{ show, styles }] = await Promise.all([places[place](), languageSettled()]);
    adoptStyles(...styles);
    const visit = { path: path.split("/").slice(1), query: new URLSearchParams(query), signal: life.signal };
    return life === latestVisit ? show({ ...visit, state: history.state }) : undefined;
  };
  const view = place === "play" ? undefined : await showWait(load()).catch((error) => failureView(error, place));
  if (life !== latestVisit) return life.abort();
  shown.life.abort();
  shown = { life, entry: history.state?.entry, language: words.language };
  if (view) return draw(view, !isArrival);
  fill(stage);
  document.title = text("title");
  if (!wasInPlay) game.focus({ preventScroll: true });
}

/** Builds the view on show again, after what it shows has changed. */
export function redraw() {
  if (!isInPlay()) follow();
}

/** @param {typeof places} loaders By each place's name. */
export function startRouter(loaders) {
  places = loaders;
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => follow());
  withLanguage(() => {
    if (isInPlay()) document.title = text("title");
    else if (latestVisit === shown.life && shown.language !== words.language) redraw();
  });
  follow(true);
}
