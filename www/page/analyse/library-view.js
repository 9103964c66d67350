// The invitation and the way to the editor, beside the player's latest games.

import { safeCellsOf } from "../../common/board-state.js";
import { h } from "../../common/dom.js";
import { boardOf } from "../data/board-key.js";
import { followEndingsElsewhere } from "../data/journal.js";
import { wasPlayedOn } from "../data/play.js";
import { latestReplays } from "../data/plays.js";
import { recordIds } from "../data/tally.js";
import { readTotals } from "../data/totals.js";
import { nameBoard, nameOrigin } from "../shell/board-names.js";
import { dayAndTime, seconds } from "../shell/numbers.js";
import { redraw } from "../shell/router.js";
import { createStarButton } from "../study/star-button.js";
import { createInvitation } from "./invitation.js";
import { text } from "./words.js";

const LATEST = 20;

/** @param {import("../data/play.js").RecordedPlay["recording"]} recording Of a play that was not counted. */
function outcomeOf({ rows, cols, mines, opened, time_ms, played_at }) {
  return {
    level: null,
    rows,
    cols,
    mines,
    time_ms,
    ended_at: played_at,
    won: opened === safeCellsOf({ rows, cols, mines }),
  };
}

/**
 * @param {import("../data/play.js").RecordedPlay} play
 * @param {boolean} isRecord
 */
function createItem(play, isRecord) {
  const result = play.ending?.result ?? outcomeOf(play.recording);
  const outcome = text(result.won ? "replay_won" : "replay_lost", { seconds: seconds(result.time_ms) });
  const name = [nameBoard(boardOf(result)), nameOrigin(play.recording) || text(play.recording.kind), outcome].join(
    " · ",
  );
  const link = h(
    "a",
    { id: `replay-${play.id}`, href: `#analyse/game/${play.id}` },
    h("span", {}, name, h("small", {}, dayAndTime(result.ended_at), wasPlayedOn(play) && ` · ${text("played_on")}`)),
    isRecord && h("b", { class: "record-badge" }, text("record")),
  );
  return h("li", {}, createStarButton(play, link.id), link);
}

/** @type {import("../shell/router.js").Place["show"]} */
export async function showLibrary({ signal }) {
  followEndingsElsewhere(redraw, signal);
  // Without the totals there are no badges, and whatever is opened next says that the download failed.
  const records = await readTotals().then(recordIds, () => new Set());
  const items = (await latestReplays(LATEST)).map((play) => createItem(play, records.has(play.id)));
  const editor = h(
    "a",
    { class: "way", href: "#analyse/editor" },
    text("editor"),
    " ",
    h("small", {}, text("editor_help")),
  );
  const games = h(
    "section",
    { class: "library" },
    h("h3", {}, text("latest_games")),
    items.length > 0 ? h("ul", { class: "list" }, ...items) : h("p", { class: "empty" }, text("no_replays")),
    items.length > 0 &&
      h("p", { class: "note" }, text("keep_replay_help"), " ", h("a", { href: "#you/history" }, text("history"))),
  );
  return {
    title: text("place_analyse"),
    className: "index analyse",
    content: [h("div", { class: "ways" }, createInvitation(), editor), games],
  };
}
