// The header, with its links to the four places. In Play it lies in the element's slot, and is laid out with the game.

import { fill, h, icon } from "../../common/dom.js";
import { game } from "./game.js";
import { text, withLanguage } from "./words.js";

/** Each place's icon. */
const PLACES = {
  play: "M4 4h16v16H4zM4 12h16M12 4v16",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5",
  analyse: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21",
  you: "M12 4a4 4 0 100 8 4 4 0 000-8M4.5 21c0-8 15-8 15 0",
};

const NAMES = /** @type {(keyof typeof PLACES)[]} */ (Object.keys(PLACES));

export const header = /** @type {HTMLElement} */ (document.querySelector("header"));

/** @param {keyof typeof PLACES} place */
export function createPlaceLink(place) {
  const href = place === "play" ? "#" : `#${place}`;
  // From Play, it would only add an entry to the browser's history.
  const onclick = (/** @type {Event} */ event) => place === "play" && !location.hash && event.preventDefault();
  return h("a", { href, onclick, "data-place": place }, icon(PLACES[place]), h("span", {}, text(`place_${place}`)));
}

const links = NAMES.map(createPlaceLink);
const nav = h("nav", {}, ...links);
header.append(nav);
withLanguage(() => {
  nav.ariaLabel = text("navigation");
  NAMES.forEach((place, index) => links[index].lastChild?.replaceWith(h("span", {}, text(`place_${place}`))));
  fill(/** @type {Element} */ (header.querySelector("h1 b")), text("title"));
});

/** @param {string} place */
export function markPlace(place) {
  document.body.dataset.place = place;
  for (const link of links) link.ariaCurrent = link.dataset.place === place ? "page" : null;
  const parent = place === "play" ? game : document.body;
  if (header.parentElement !== parent) parent.prepend(header);
}
