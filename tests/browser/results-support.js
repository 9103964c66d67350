// Gives the page a history to show.

import { dropFile, notices, sample } from "./page-support.js";
import { expect } from "./support.js";

export const THEMES = ["light", "dark", "classic", "contrast"];

/** Wins at the beginner level, a second apart, each with some changes. */
export const resultsOf = (...changes) =>
  changes.map((change, index) => ({
    ...sample("result"),
    ...{ id: index.toString(16).padStart(16, "0"), ended_at: 1000 * index, ...change },
  }));

export const replayOf = ({ id, ended_at, time_ms }) => ({ ...sample("replay"), id, ended_at, time_ms });

/** First tries at some days' boards, each won at noon UTC on its date. */
export const dailyResults = (...dates) =>
  resultsOf(...dates.map((date) => ({ origin: "daily", date, ended_at: Date.parse(`${date}T12:00Z`), utc_offset: 0 })));

export async function bringIn(page, collections, settings = {}) {
  const content = {
    ...sample("export"),
    settings: { version: 1, ...settings },
    game: null,
    set_aside: {},
    collections,
  };
  await dropFile(page, JSON.stringify(content));
  await expect(notices(page)).toContainText(/Imported|Importiert|Импорт завершён/);
  await notices(page).getByRole("button").click();
}

/**
 * Stored plays of one win, a second apart, each with some changes to its result.
 * @param changes One may also have `recording`, and `starred`.
 */
export const playsOf = (...changes) =>
  changes.map(({ recording = sample("play").recording, starred, ...change }, index) => {
    const [play, order] = [sample("play"), 1000 * index];
    const result = { ...play.ending.result, ended_at: order, ...change };
    const id = index.toString(16).padStart(16, "0");
    return { ...play, id, order, recording: recording || undefined, starred, ending: { order, result } };
  });

export const exportOf = (plays) => ({ ...sample("export", 2), settings: { version: 1 }, running: null, plays });

/** The results in an export, in the order of play, each with its play's `id`. */
export const resultsIn = ({ plays }) =>
  plays
    .filter(({ ending }) => ending)
    .sort((a, b) => a.ending.order - b.ending.order)
    .map(({ id, ending }) => ({ id, ...ending.result }));

/** An earlier release's result, as far as a play's holds the same. */
export const keptOf = (result) =>
  Object.fromEntries(Object.entries(result).filter(([name]) => !["version", "eligible"].includes(name)));
