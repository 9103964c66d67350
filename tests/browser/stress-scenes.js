// The ways into the features that chance alone seldom finds, and the names of the places where an input can land.

import { SOUND_POSITIONS } from "./stress-dice.js";

const { stage } = globalThis;

/** The dialog, or else the view of a place other than Play. */
export const topView = () =>
  document.querySelector("dialog[open]") ?? document.querySelector("#place:not([hidden]) .view");

/** The first that fits names a view. They go by structure, since an input may have changed the language. */
const VIEWS = Object.entries({
  "the editor": ".editor",
  "an answer": ".answer",
  "head to head": ".head-to-head",
  "the keys": ".view:has(.key)",
  Review: ".review",
  practice: ".view:has(.costs)",
  puzzles: ".view:has(.puzzle-choice)",
  "a streak": ".view.puzzles",
  "a pack": ".view:has(.pack-status)",
  "a lesson": ".view:has(.desk)",
  You: ".view:has(.tabs)",
  "a dialog": "dialog",
  "another view": "*",
});

export function placeOf(game, view) {
  if (view?.matches(".answer") && location.hash === "#analyse/picture") return "a picture";
  if (view) return VIEWS.find(([, selector]) => view.matches(selector))[0];
  if (game.querySelector(".gauge")?.checkVisibility()) return "a race";
  if (!game.hasAttribute("position")) return `a game of the kind ${game.summary?.kind}`;
  return game.querySelector(".position-ways") ? "a link's puzzle" : "the element's puzzle";
}

async function press(button) {
  button.click();
  await stage.answerJobs();
}

const follow = (href) => press(Object.assign(document.createElement("a"), { href }));

export const placeLink = (place) => document.querySelector(`header [data-place=${place}]`);

export async function goToPlay() {
  document.querySelector("dialog")?.close();
  await press(placeLink("play"));
}

/** @param choose Takes one of the links that the selector finds in the place's first view. */
async function visit(place, selector, choose) {
  await press(placeLink(place));
  await press(choose(topView().querySelectorAll(selector)));
}

/** Opens cell after cell until one is a mine, which makes mistakes, and opens the review. */
async function loseAndReview(game, dice) {
  await game.newGame({ level: "beginner" });
  do await game.reveal(dice.below(9), dice.below(9));
  while (game.state.status === "playing");
  await stage.answerJobs();
  await press(game.querySelectorAll(".card-actions button")[1]);
}

async function begin(game, options) {
  await game.newGame({ level: "beginner", ...options });
  await Promise.all([game.reveal(4, 4), stage.answerJobs()]);
}

/** Takes up the pinned challenge, whose board is one row. Once it has been raced, its link leads to the table. */
async function race(game) {
  await follow(globalThis.CHALLENGE);
  if (!topView()) await game.reveal(0, 1);
}

/** Brings a screenshot of a game here, as if it were of another. */
async function dropOwnPicture(game) {
  await begin(game, { seed: "pictured", no_guess: true });
  await globalThis.passTime(600);
  const canvas = game.shadowRoot.querySelector("canvas");
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([await new Promise((done) => canvas.toBlob(done))], "board.png"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

export function setPuzzle(game, [position, mines]) {
  game.setAttribute("position", position);
  if (mines) game.setAttribute("mines", mines);
  else game.removeAttribute("mines");
}

const WAYS_IN = {
  lesson: (_, dice) => visit("learn", ".lessons a", (lessons) => dice.pick(lessons)),
  puzzles: () => visit("learn", ".ways a", (ways) => ways[0]),
  streak: () => visit("learn", ".ways a", (ways) => ways[1]),
  pack: async (_, dice) => {
    await visit("learn", ".packs a", (packs) => dice.pick(packs));
    await press(dice.pick(topView().querySelectorAll(".boards a")));
  },
  editor: () => visit("analyse", "a.way", (ways) => ways[0]),
  answer: async (_, dice) => {
    const [position, mines] = dice.pick(SOUND_POSITIONS);
    const query = new URLSearchParams({ position, ...(mines && { mines }) });
    await follow(`#analyse/position?${query}`);
  },
  picture: dropOwnPicture,
  race,
  "head to head": async (game) => {
    await race(game);
    if (topView()) return;
    for (const col of [3, 5, 7, 9]) await game.reveal(0, col);
    await stage.answerJobs();
    await press(game.querySelectorAll(".card-actions button")[1]);
  },
  friends: () => follow("#you/friends"),
  keys: async (_, dice) => {
    await follow("#you/settings/keys");
    // Half the time, so that most scenes still meet the usual keys.
    if (dice.oneIn(2)) await press(topView().querySelector(".keys-intro button"));
  },
  you: (_, dice) => visit("you", ".tabs a", (tabs) => dice.pick(tabs)),
  replay: loseAndReview,
  practice: async (game, dice) => {
    await loseAndReview(game, dice);
    await press(topView().querySelector(".ways-on button"));
  },
  drills: () => visit("learn", ".ways a", (ways) => ways[2]),
  "puzzle attributes": (game, dice) => setPuzzle(game, dice.pick(SOUND_POSITIONS)),
  fair: (game) => begin(game, { guesses: "fair" }),
  strict: (game) => begin(game, { guesses: "strict" }),
  graded: (game, dice) => begin(game, { logic: dice.pick(["easy", "medium", "hard", "evil"]) }),
};

export const SCENES = Object.keys(WAYS_IN);

export async function enter(scene, game, dice) {
  await goToPlay();
  await WAYS_IN[scene](game, dice);
  await stage.answerJobs();
}
