// Makes one picture of an answer, for a forum: the board with its marks, and each step of the proof over its words.

import { h } from "../../common/dom.js";
import { stateOf } from "../../common/position-text.js";
import { joinSentences } from "../../common/translator.js";
import { words } from "../shell/words.js";
import { contextOf, drawBoard, drawCut, UNSURE } from "./answer-drawing.js";
import { marksOf } from "./answer-marks.js";
import { describeDoubts, describeReason, describeTotal, describeVerdict, describeWrongFlags } from "./answer-words.js";
import { doubtsOf } from "./question.js";
import { text } from "./words.js";

/**
 * @import { HintSteps } from "../../board/hint-steps.js"
 * @import { Scene } from "../../board/painter.js"
 * @import { Palette } from "../../board/palette.js"
 * @import { Coordinates } from "../../engine/types.js"
 * @import { Style } from "./answer-drawing.js"
 * @typedef {Pick<Style, "palette" | "picture">} Look
 * @typedef {{ height: number, draw: (context: CanvasRenderingContext2D, x: number, y: number) => void }} Block
 */

// In pixels.
const WIDTH = 1080;
const GAP = 30;
const INSIDE = WIDTH - 2 * GAP;
const HALF = (INSIDE - GAP) / 2;
const LARGEST_CELL = 84;
const TALLEST_BOARD = 1200;
const TYPE = { verdict: 40, words: 30, step: 26, footer: 22 };
const LINE_HEIGHT = 1.35;

/** A longer proof is left to the link. */
const MOST_STEPS = 12;

/**
 * @param {string} said
 * @param {string} font
 * @param {number} width
 */
function wrap(said, font, width) {
  const context = contextOf(h("canvas"));
  context.font = font;
  const lines = [""];
  for (const { segment, isWordLike } of new Intl.Segmenter(words.language, { granularity: "word" }).segment(said)) {
    const longer = lines[lines.length - 1] + segment;
    // Only a word starts a line, so that punctuation stays behind its own.
    if (isWordLike && context.measureText(longer).width > width) lines.push(segment);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

/**
 * @param {string} said
 * @param {keyof typeof TYPE} type
 * @param {number} width
 * @param {Palette} palette
 * @returns {Block}
 */
function paragraph(said, type, width, palette) {
  const font = `${type === "verdict" ? 700 : 400} ${TYPE[type]}px ${palette.font}`;
  const lines = said ? wrap(said, font, width) : [];
  const pitch = Math.round(TYPE[type] * LINE_HEIGHT);
  return {
    height: lines.length * pitch,
    draw(context, x, y) {
      context.font = font;
      context.fillStyle = type === "footer" ? palette.muted : palette.text;
      lines.forEach((line, index) => context.fillText(line, x, y + index * pitch + TYPE[type]));
    },
  };
}

/**
 * @param {Scene} scene
 * @param {Coordinates[]} wanted What is shown of the board holds these cells and their neighbours.
 * @param {number} width
 * @param {Look} look
 * @returns {Block}
 */
function boardPart(scene, wanted, width, look) {
  /** @type {(axis: number, count: number) => { first: number, length: number }} */
  const span = (axis, count) => {
    const indexes = wanted.map((cell) => cell[axis]);
    const first = Math.max(Math.min(...indexes) - 1, 0);
    return { first, length: Math.min(Math.max(...indexes) + 2, count) - first };
  };
  const { rows, cols } = scene.state;
  const down = span(0, rows);
  const across = span(1, cols);
  const shown = Math.floor(Math.min(LARGEST_CELL, width / across.length, TALLEST_BOARD / down.length));
  // The whole board is drawn first, and a very large one must still fit a canvas.
  const size = Math.min(shown, Math.floor(4096 / Math.max(rows, cols)));
  return {
    height: down.length * shown,
    draw(context, x, y) {
      const board = h("canvas");
      drawBoard(board, scene, { ...look, size });
      drawCut(contextOf(board), scene.state.cut ?? [], size);
      const from = /** @type {const} */ ([
        across.first * size,
        down.first * size,
        across.length * size,
        down.length * size,
      ]);
      context.drawImage(board, ...from, x, y, across.length * shown, down.length * shown);
      board.width = 0;
    },
  };
}

/**
 * @param {Block[]} blocks
 * @param {number} gap
 * @returns {Block}
 */
function stacked(blocks, gap) {
  const filled = blocks.filter(({ height }) => height > 0);
  return {
    height: filled.reduce((sum, { height }) => sum + height + gap, -gap),
    draw(context, x, y) {
      for (const block of filled) {
        block.draw(context, x, y);
        y += block.height + gap;
      }
    },
  };
}

/**
 * @param {Block[]} blocks
 * @returns {Block[]} Two to a row.
 */
function paired(blocks) {
  return Array.from({ length: Math.ceil(blocks.length / 2) }, (_, row) => {
    const pair = blocks.slice(2 * row, 2 * row + 2);
    return {
      height: Math.max(...pair.map(({ height }) => height)),
      draw: (context, x, y) => pair.forEach((block, index) => block.draw(context, x + index * (HALF + GAP), y)),
    };
  });
}

/** @param {HintSteps} step */
function describeStep(step) {
  const { place, heading, text: argument } = step.describe(words);
  return joinSentences([place, heading, argument]);
}

/**
 * @param {import("./answer-words.js").Answered} answered
 * @param {Look} look
 */
export function drawAnswer(answered, look) {
  const { answer, basis } = answered;
  const { palette } = look;
  const state = stateOf(basis.asked);
  const hint = "hint" in answer ? answer.hint : null;
  // A guess has no steps, but has words and marks all the same.
  const count = hint ? Math.max(hint.length, 1) : 0;
  const steps = hint ? Array.from({ length: Math.min(count, MOST_STEPS) }, (_, at) => hint.turned(at + 1)) : [];
  const only = count === 1 ? steps[0] : undefined;
  /** @type {Coordinates[]} */
  const corners = [
    [0, 0],
    [state.rows - 1, state.cols - 1],
  ];
  /** @type {(step: HintSteps) => Block} */
  const panel = (step) =>
    stacked(
      [
        boardPart({ state, marks: step.marks }, step.extent, HALF, look),
        paragraph(describeStep(step), "step", HALF, palette),
      ],
      GAP / 3,
    );
  const reasons = [
    only && describeStep(only),
    !hint && describeReason(answered),
    describeWrongFlags(answered),
    describeTotal(answered),
    describeDoubts(answered.question),
  ];
  const veil = hint?.marks.filter(([mark]) => mark === "veil") ?? [];
  const sheet = stacked(
    [
      boardPart(
        { state, marks: [...(only?.marks ?? veil), ...marksOf(answer, only), [UNSURE, doubtsOf(answered.question)]] },
        corners,
        INSIDE,
        look,
      ),
      paragraph(describeVerdict(answered), "verdict", INSIDE, palette),
      paragraph(joinSentences(reasons), "words", INSIDE, palette),
      ...paired(only ? [] : steps.map(panel)),
      paragraph(count > MOST_STEPS ? text("steps_left_out") : "", "words", INSIDE, palette),
      paragraph(location.host + location.pathname, "footer", INSIDE, palette),
    ],
    GAP * 0.7,
  );
  const canvas = h("canvas", { width: WIDTH, height: Math.ceil(sheet.height + 2 * GAP) });
  const context = contextOf(canvas);
  context.fillStyle = palette.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  sheet.draw(context, GAP, GAP);
  return canvas;
}
