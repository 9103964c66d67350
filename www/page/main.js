// Joins the page's parts. Play is on the first screen, and each other place loads when it is first visited.

import { dropSecondPresses, hasLostItsTarget } from "../common/second-press.js";
import { MineSweeperElement } from "../widget/element.js";
import { PageSlots } from "../widget/view/page-slots.js";
import { cellSizeChoice, followSettings } from "./data/apply-settings.js";
import { vibrate } from "./data/feedback.js";
import { connectGame, prepareGame, storeSource } from "./play/play.js";
import { game } from "./shell/game.js";
import { loadView } from "./shell/loading.js";
import { followFiles } from "./shell/local-files.js";
import { startRouter } from "./shell/router.js";

prepareGame();
followSettings();
// It is put together outside the document, so that it is laid out once, with its board, its language and its slots.
const { parentElement } = game;
game.remove();
customElements.define("mine-sweeper", MineSweeperElement);
customElements.upgrade(game);
game.host = { store: storeSource, Slots: PageSlots, cellSizeChoice, onHold: () => vibrate("hold") };
connectGame();
parentElement?.prepend(game);

startRouter({
  learn: () => import("./learn/learn.js"),
  analyse: () => import("./analyse/analyse.js"),
  you: () => import("./you/you.js"),
});
followFiles(async (brought) => (await loadView(import("./analyse/analyse.js")))?.openBrought(brought));
// A button marked `data-leads-on` stays where it is, but brings another board.
dropSecondPresses(
  document.body,
  "click",
  (first) => hasLostItsTarget(first) || first.target.closest("[data-leads-on]"),
);
