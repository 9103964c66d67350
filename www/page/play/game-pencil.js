// The pencil in Play. The game never hears of it, so it is no help and is in no replay.

import { isOver } from "../../common/board-state.js";
import { gameStore } from "../data/game-store.js";
import { game } from "../shell/game.js";
import { PencilBar, pencilKeys } from "../study/pencil-bar.js";
import { nameOfPosition, Pencil } from "../study/pencil.js";

/** @import { Host } from "../../widget/host.js" */

const host = /** @type {Required<Host>} */ (game.host);
const pencil = new Pencil(host.board, undefined, () => game.paused);
const bar = new PencilBar(pencil);

function nameOfBoard() {
  if (game.state?.status !== "playing") return undefined;
  // A puzzle from a link has no summary.
  if (!game.summary) return nameOfPosition(game.state);
  return gameStore.playId && `play ${gameStore.playId}`;
}

function placeBar() {
  const isInUse = pencil.isHeld || pencil.marks.length > 0 || pencil.canRestore;
  const isHidden = !isInUse || isOver(game.state);
  if (isHidden && bar.element.matches(":focus-within")) game.focus({ preventScroll: true });
  bar.element.hidden = isHidden;
  bar.element.slot = game.summary ? "pace" : "aside";
  keepInSight();
}

/** A hint, a pause or an ending takes the bar's place. A press must then not draw by surprise. */
function keepInSight() {
  if (pencil.isHeld && !bar.element.offsetWidth) pencil.hold(false);
}

/** @type {Required<Host>["takeInput"]} */
function takeInput(request) {
  if (!pencil.isHeld || !pencil.canDraw) return false;
  nameNow();
  if (request.type === "retract_flag") pencil.takeBack();
  if (request.type === "tap") pencil.draw(request.cell, request.kind === "flag");
  if (request.type !== "mouse") return true;
  const { action, point } = request;
  if (point && (action === "left_down" || action === "right_down"))
    pencil.draw([Math.floor(point.y), Math.floor(point.x)], action === "right_down");
  // The game must still hear a button go up that went down before the pencil was picked up.
  return action !== "cancel";
}

/** A game has an id only from its first move on. */
const nameNow = () => pencil.rename(nameOfBoard());

let wasOver = false;
function followGame() {
  // Until the next game, an undo may bring a lost one back.
  if (wasOver) pencil.reset();
  wasOver = isOver(game.state);
  pencil.open(nameOfBoard());
}

host.takeInput = takeInput;
pencil.addEventListener("change", placeBar);
game.addEventListener("game-new", followGame);
for (const type of ["game-move", "game-undo"]) {
  game.addEventListener(type, () => {
    wasOver = isOver(game.state);
    pencil.forgetErased();
    // Only an undo can bring marks back, so other moves cost an unused pencil nothing.
    if (type === "game-move" && bar.element.hidden) return;
    if (game.state?.status !== "playing") pencil.hold(false);
    bar.render();
    placeBar();
  });
}
game.addEventListener("keydown", ({ key }) => key === "Escape" && pencil.hold(false));
new ResizeObserver(keepInSight).observe(bar.element);
game.append(bar.element);
followGame();

/** @param {keyof ReturnType<typeof pencilKeys>} key */
export function pressPencilKey(key) {
  if (!pencil.canDraw) return;
  nameNow();
  pencilKeys(pencil)[key]();
}
