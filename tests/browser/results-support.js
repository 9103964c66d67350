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

export async function bringIn(page, collections, theme = "light") {
  const content = { ...sample("export"), settings: { version: 1, theme }, game: null, set_aside: {}, collections };
  await dropFile(page, JSON.stringify(content));
  await expect(notices(page)).toContainText("Imported");
  await notices(page).getByRole("button").click();
}
