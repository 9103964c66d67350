// Answers "Am I getting better?" in a sentence or two, and a chart.

import { h } from "../../common/dom.js";
import { joinSentences } from "../../common/translator.js";
import { full } from "../../engine/full.js";
import { decimal, percentage } from "../shell/numbers.js";
import { createChart } from "./chart.js";
import { text } from "./words.js";

/**
 * @import { Change } from "../../engine/types.js"
 * @import { Game } from "../data/coached.js"
 */

/** @param {Change} change */
const inSeconds = ({ count, from, to }) => ({ count, from: decimal(from / 1000, 1), to: decimal(to / 1000, 1) });

/** @param {Game[]} games Only a change beyond chance is worth a sentence. */
function describeWinRate(games) {
  const { overall } = full().trend(Float64Array.from(games, ({ won }) => Number(won)));
  if (!overall || overall.direction === "unclear") return;
  const { count, from, to } = overall;
  return text(`win_rate_${overall.direction}`, { count, from: percentage(from), to: percentage(to) });
}

/** @param {import("../data/sample.js").Sample} sample */
export function createTrend({ wins, games }) {
  const { needed, overall, lately } = full().trend(Float64Array.from(wins, ({ time_ms }) => time_ms));
  const answer = overall
    ? text(`trend_${overall.direction}`, inSeconds(overall))
    : text("trend_needs", { count: needed });
  const more = [lately && text(`lately_${lately.direction}`, inSeconds(lately)), describeWinRate(games)];
  const sentences = more.flatMap((sentence) => sentence || []);
  return [
    h("p", { class: overall ? "trend-answer" : "empty" }, answer),
    sentences.length > 0 && h("p", {}, joinSentences(sentences)),
    wins.length > 1 && createChart(wins),
  ];
}
