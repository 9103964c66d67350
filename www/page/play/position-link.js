// A position in the page's address is a puzzle, which lies over the player's own game until they go on.

import { h } from "../../common/dom.js";
import { game } from "../shell/game.js";
import { text, withLanguage } from "../shell/words.js";

const PARAMETERS = ["mines", "position"];

/** @param {URLSearchParams} query */
export function showPosition(query) {
  for (const name of PARAMETERS) if (query.has(name)) game.setAttribute(name, `${query.get(name)}`);
  // That has the game beneath it read, without which the chooser would not know the player's choice.
  customElements.whenDefined("mine-sweeper").then(() => game.save().catch(() => {}));
  const life = new AbortController();
  const edit = h("a", { class: "button", href: `#analyse/editor?${query}` });
  const play = h("button", { onclick: () => PARAMETERS.forEach((name) => game.removeAttribute(name)) });
  const buttons = h("div", { class: "position-ways", slot: "aside" }, edit, play);
  withLanguage(() => {
    edit.textContent = text("edit_position");
    play.textContent = text("play_a_game");
  }, life.signal);
  game.append(buttons);
  const leave = () => {
    life.abort();
    if (buttons.matches(":focus-within")) game.focus({ preventScroll: true });
    buttons.remove();
    // Otherwise a reload would bring the puzzle back.
    const rest = `${new URLSearchParams([...query].filter(([name]) => !PARAMETERS.includes(name)))}`;
    history.replaceState(history.state, "", location.pathname + (rest && `?${rest}`) + location.hash);
  };
  game.addEventListener("game-new", leave, { signal: life.signal });
}
