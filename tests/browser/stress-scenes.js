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
  if (view) return VIEWS.find(([, selector]) => view.matches(selector))[0];
  if (!game.hasAttribute("position")) return `a game of the kind ${game.summary?.kind}`;
  return game.querySelector(".position-ways") ? "a link's puzzle" : "the element's puzzle";
}

async function press(button) {
  button.click();
  await stage.answerJobs();
}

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
    await press(Object.assign(document.createElement("a"), { href: `#analyse/position?${query}` }));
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
