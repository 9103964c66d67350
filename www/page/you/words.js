import { backup } from "words:backup";
import { coach } from "words:coach";
import { settings } from "words:settings";
import { you } from "words:you";
import { words } from "../shell/words.js";

export const text = words.adding(you, coach, settings, backup);

/** @typedef {Parameters<typeof text>[0]} Key */
