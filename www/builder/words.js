// The strings of the page for site owners: its own, and those that it shares with the game's page.

import { builder } from "words:builder";
import { kinds } from "words:kinds";
import { settings } from "words:settings";
import { sharing } from "words:sharing";
import { shell } from "words:shell";
import { widget } from "words:widget";
import { Translator } from "../common/translator.js";

export const words = new Translator({ ...builder, ...kinds, ...settings, ...sharing, ...shell, ...widget });
export const { text } = words;

/** @typedef {Parameters<typeof text>[0]} Key */
