// The strings of the page for site owners: its own, and those that it shares with the game's page.

import languages from "languages:page+builder";
import { Translator } from "../common/translator.js";

export const words = new Translator(languages);
export const { text } = words;

/** @typedef {Parameters<typeof text>[0]} Key */
