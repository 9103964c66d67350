import assert from "node:assert/strict";
import process from "node:process";
import { test } from "node:test";
import "./controller-support.js";
import { TAGS, translatorFor } from "./languages.js";
import { realPlay } from "./real-play.js";

globalThis.matchMedia = () => ({ matches: false });
const { HintSteps, loadFull } = await import("../../www/board/hints.js");
const { stateOf } = await import("../../www/common/position-text.js");
const { rust } = await loadFull();

const GAMES = Number(process.env.ARGUMENT_GAMES ?? 40);
const english = await translatorFor("en");
const others = await Promise.all(TAGS.filter((tag) => tag !== "en").map(translatorFor));

const position = (text, mines = null, cut = []) => stateOf({ cells: text.split("/"), mines, cut });

function stagesOf(state, cell) {
  const account = cell ? rust.why_job(state, ...cell, false).answer : rust.hint_job(state, false).answer;
  const stages = [new HintSteps(account, state, cell ? "why" : "hint")];
  while (!stages.at(-1).isAtEnd) stages.push(stages.at(-1).turned(1));
  return stages;
}

function seen(stage) {
  const { heading, text } = stage.describe(english);
  return `${heading} ${text}`.trim();
}

const marked = (stage, mark) => stage.marks.flatMap(([name, cells]) => (name === mark ? cells.map(String) : []));

test("a pair is named, and said in two screens", () => {
  const stages = stagesOf(position("#####/#123#"));
  assert.deepEqual(stages.map(seen), [
    "Look at the boxed numbers.",
    "1-2 pattern. The boxed 2 needs 2 mines. The circled 1 allows only 1 in the dotted cells. So ◆ is a mine.",
    "That leaves exactly 1 mine in the dotted cells, which is all that the circled 1 needs. So the ✓ cells are safe.",
  ]);
  assert.deepEqual(
    ["clue", "ring:", "shared", "mine"].map((mark) => marked(stages[1], mark)),
    [["1,2"], ["1,1"], ["0,1", "0,2"], ["0,3"]],
  );
  assert.match(
    stages[1].describe(english).spoken,
    /The 1 at row 2, column 2 allows only 1 in row 1, column 2 and row 1, column 3\./,
  );
});

test("a count agrees with the counter, whatever is flagged", () => {
  const count = (text) => seen(stagesOf(position(text, 2)).at(-1));
  assert.match(count("1##1###"), /^Mine counting\. After the marked mines, 1 is left\./);
  assert.match(count("1F#1###"), /^Mine counting\. 1 mine is left\./);
  assert.match(count("1FF1###"), /Ignore the faded flag: it is unproven\. 1 mine is left\./);
});

test("a flag that is not proven is faded, and said not to count", () => {
  const [, stage] = stagesOf(position("#F###/111##"));
  assert.match(seen(stage), /Ignore the faded flag: it is unproven\./);
  assert.deepEqual(marked(stage, "doubted"), ["0,1"]);
});

test("an undecided cell is shown both ways", () => {
  const stages = stagesOf(position("#1#", 1), [0, 0]);
  assert.deepEqual(
    stages.map((stage) => marked(stage, "maybe_mine")),
    [["0,0"], ["0,2"]],
  );
  assert.match(seen(stages[1]), /It is 50% likely to be a mine\.$/);
});

test("cells out of view are told of, and never marked", () => {
  const stages = stagesOf(position("02#", null, ["top"]), [0, 2]);
  assert.deepEqual(stages.map(seen), [
    "Here is why. First: The boxed blank touches no mine. So 2 cells out of view are safe.",
    "Keep in mind what was found out of view. The boxed 2 has just 2 places for its 2 mines. " +
      "So ◆ and 1 cell out of view are mines.",
  ]);
  assert.deepEqual(marked(stages[1], "mine"), ["0,2"]);
});

test("hints for crops of real play stay in view, and are whole in every language", () => {
  let reaching = 0;
  for (const { state } of realPlay(3)) {
    const cells = state.cells.slice(2, 7).map((row) => row.slice(2, 8));
    const crop = stateOf({ cells, mines: null, cut: ["top", "right", "bottom", "left"] });
    const covered = cells.join("").indexOf("#");
    if (covered < 0) continue;
    for (const stage of stagesOf(crop, [Math.floor(covered / crop.cols), covered % crop.cols])) {
      for (const [row, col] of [...stage.marks.flatMap(([, cells]) => cells), ...stage.focus])
        assert.ok(cells[row][col]);
      reaching += seen(stage).includes("out of view");
      const said = Object.values(stage.describe(others[reaching % others.length])).join("");
      assert.doesNotMatch(said + stage.describe(english).spoken, /undefined|NaN|\{|(row|column) 0/);
    }
  }
  assert.ok(reaching > 20, `${reaching}`);
});

test("hints of real play are short, whole, and drawn as they are said", (context) => {
  const [lengths, words] = [[], []];
  for (const { state, advice, isDeep } of realPlay(GAMES)) {
    if (advice.steps.every(({ pattern }) => pattern === "basic")) continue;
    const stages = stagesOf(state);
    if (isDeep) lengths.push(stages.length);
    for (const stage of stages) {
      const [text, marks] = [seen(stage), stage.marks.filter(([, cells]) => cells.length).map(([mark]) => mark)];
      words.push(text.split(" ").length);
      assert.doesNotMatch(JSON.stringify(Object.values(stage.describe(english))), /undefined|NaN|\{/);
      const other = others[words.length % others.length];
      const wrong = /^(de|es|fr)$/.test(other.language) ? /undefined|NaN|\{/ : /[a-z]{2}|\{/;
      assert.doesNotMatch(Object.values(stage.describe(other)).join(""), wrong);
      const drawnFor = {
        "◆": /^mine$/,
        "◇": /^maybe_mine$/,
        "✓": /^(maybe_)?safe$/,
        dotted: /^shared$/,
        circled: /^ring/,
        boxed: /^(clue|broken)$/,
        " X ": /^supposed.*X$/,
      };
      for (const [word, mark] of Object.entries(drawnFor))
        assert.ok(!text.includes(word) || marks.some((drawn) => mark.test(drawn)), `${word}: ${text}`);
    }
  }
  const share = (values, most) => values.filter((value) => value <= most).length / values.length;
  const figures = {
    deep: lengths.length,
    within8: share(lengths, 8),
    longest: lengths.reduce((a, b) => Math.max(a, b)),
  };
  const mostWords = words.reduce((a, b) => Math.max(a, b));
  context.diagnostic(JSON.stringify({ ...figures, screens: words.length, within30: share(words, 30), mostWords }));
  assert.ok(figures.deep > 200 && figures.within8 >= 0.9);
  assert.ok(share(words, 30) > 0.95 && mostWords <= 40);
});
