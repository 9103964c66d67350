// The ways into the features that chance alone seldom finds, and the names of the places where an input can land.

import { SOUND_POSITIONS } from "./stress-dice.js";

const { stage } = globalThis;

export const topView = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** The first that fits names a view. They go by structure, since an input may have changed the language. */
const VIEWS = Object.entries({
  "the editor": ".editor",
  "the replay viewer": ".study",
  practice: ".learn:has(.costs)",
  puzzles: ".learn:has(.task select)",
  "a lesson": ".learn:has(.desk)",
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

async function closeViews() {
  while (topView()) topView().close();
  await stage.answerJobs();
}

/** @param choose Takes one of the buttons that the selector finds in "Lessons and puzzles". */
async function learn(selector, choose) {
  await press(document.querySelector(".menu-button"));
  await press(document.querySelector("[data-entry=learn] button"));
  await press(choose(topView().querySelectorAll(selector)));
}

/** Opens cell after cell until one is a mine, which makes mistakes, and presses a button of the card. */
async function loseAndPress(game, dice, index) {
  await game.newGame({ level: "beginner" });
  do await game.reveal(dice.below(9), dice.below(9));
  while (game.state.status === "playing");
  await stage.answerJobs();
  await press(game.querySelectorAll(".card-actions button")[index]);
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
  lesson: (_, dice) => learn("ol button", (lessons) => dice.pick(lessons)),
  puzzles: () => learn(".ways button", (ways) => ways[0]),
  editor: () => learn(".ways button", (ways) => ways[2]),
  replay: (game, dice) => loseAndPress(game, dice, 1),
  practice: (game, dice) => loseAndPress(game, dice, 2),
  "puzzle attributes": (game, dice) => setPuzzle(game, dice.pick(SOUND_POSITIONS)),
  fair: (game) => begin(game, { guesses: "fair" }),
  strict: (game) => begin(game, { guesses: "strict" }),
  graded: (game, dice) => begin(game, { logic: dice.pick(["easy", "medium", "hard", "evil"]) }),
};

export const SCENES = Object.keys(WAYS_IN);

export async function enter(scene, game, dice) {
  await closeViews();
  await WAYS_IN[scene](game, dice);
  await stage.answerJobs();
}
