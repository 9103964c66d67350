// Play: the element, with the header's choices, the menu, the result card and links around it.

import { BOARD_ATTRIBUTES, boardOptions } from "../../common/board-attributes.js";
import { h, icon } from "../../common/dom.js";
import { readQuery, runsIntoFragment } from "../../common/position-text.js";
import { PREFIX } from "../../common/storage.js";
import { loadFailure } from "../../engine/loading.js";
import { followFeedback } from "../data/feedback.js";
import { storedRace } from "../data/stored-race.js";
import { localEntries } from "../data/stored-value.js";
import { hasOldGame, tables } from "../data/tables.js";
import { game } from "../shell/game.js";
import { ruleOf } from "../shell/kinds.js";
import { loadView } from "../shell/loading.js";
import { header } from "../shell/navigation.js";
import { withdrawRefusal } from "../shell/notice.js";
import { isInPlay, router } from "../shell/router.js";
import { text, withLanguage } from "../shell/words.js";
import { BoardChoice } from "./board-choice.js";
import { createChoiceButtons } from "./choice-buttons.js";
import { followEndings } from "./endings.js";
import { followLinks, showPosition } from "./links.js";
import { welcome } from "./offer.js";
import { workOffline } from "./offline.js";
import { showStoredMarks } from "./pencil-loader.js";
import { bindShortcuts } from "./shortcuts.js";

const query = readQuery(location);
const board = [...query].filter(([name]) => BOARD_ATTRIBUTES.includes(name) && !query.has("position"));

/** A board from the address has a table of its own, so that the next plain visit finds the player's game. */
const table = board.length > 0 ? tables.address : tables.own;

/** @type {import("../../widget/host.js").StoreSource} The first board is drawn without its code. */
export const storeSource = {
  holdsGame: () => table.isStored || hasOldGame(),
  async load() {
    const { gameStore } = await import("../data/game-store.js").catch((cause) => {
      throw loadFailure("download", "could not load the store", cause, new URL(import.meta.url));
    });
    gameStore.table = table;
    return gameStore;
  },
};

/** Gives the element its attributes. Call it before that is defined, and before anything is stored. */
export function prepareGame() {
  if (localEntries((key) => key.startsWith(PREFIX)).length === 0) welcome();
  // The fragment is needed for the places.
  if (runsIntoFragment(location)) history.replaceState(history.state, "", `?${query}`);
  if (query.has("position")) showPosition(query);
  // A seed or a layout names a board that must stay the same in every release, as only classic ones do.
  const isFixed = query.has("seed") || query.has("layout");
  // A rule for guesses is meant for boards that may need some.
  const hasRule = Boolean(ruleOf(boardOptions((name) => query.get(name))));
  game.toggleAttribute("no-guess", !isFixed && !hasRule);
  for (const [name, value] of board) game.setAttribute(name, value);
  // Only the zoom is kept under it, since the page hands the element its own store.
  game.setAttribute("storage-key", PREFIX + (board.length > 0 ? "address-game" : "game"));
}

/** Leaving Play pauses a running game, and coming back finds it running. */
function pauseWhileAway() {
  let isPausedForLeaving = false;
  router.addEventListener("change", () => {
    if (isInPlay() && isPausedForLeaving) game.resume();
    const mustPause = !isInPlay() && Boolean(game.summary) && game.state?.status === "playing" && !game.paused;
    if (mustPause) game.pause();
    isPausedForLeaving = mustPause || (isPausedForLeaving && !isInPlay());
  });
  game.addEventListener("game-new", () => (isPausedForLeaving = false));
}

/** @param {() => void} chooseBoard */
function createMenuButton(chooseBoard) {
  const onclick = async () => (await loadView(import("./menu.js")))?.openMenu(chooseBoard);
  const attributes = { class: "plain menu-button", slot: "menu", "aria-haspopup": "dialog", onclick };
  const button = h("button", attributes, icon("M4 6h16M4 12h16M4 18h16"));
  withLanguage(() => (button.ariaLabel = text("menu")));
  return button;
}

/** A game can be played without its ghost, so a download that fails is let be. */
function followRace() {
  if (storedRace.isStored)
    import("./ghost.js").then(
      (ghost) => ghost.followRace(),
      () => {},
    );
}

export function connectGame() {
  // Otherwise each game would count as helped from its first click.
  game.addEventListener("game-new", () => game.removeAttribute("odds"));
  game.addEventListener("game-new", withdrawRefusal);
  game.addEventListener("game-new", followRace);
  game.addEventListener("game-new", showStoredMarks);
  for (const type of ["game-new", "game-start", "game-undo", "game-end"])
    game.addEventListener(type, () => (game.dataset.status = game.state?.status));
  pauseWhileAway();
  followEndings();
  followFeedback();
  followLinks();
  workOffline();
  const choice = createChoiceButtons(new BoardChoice(board.length > 0));
  header.append(h("div", { class: "choices" }, ...choice.parts));
  game.append(createMenuButton(choice.open));
  bindShortcuts(choice.chooseByPlace);
}
