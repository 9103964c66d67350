import { analyse } from "words:analyse";
import { answer } from "words:answer";
import { editor } from "words:editor";
import { figures } from "words:figures";
import { study } from "words:study";
import { words } from "../shell/words.js";

export const text = words.adding(analyse, answer, editor, figures, study);

/** @typedef {Parameters<typeof text>[0]} Key */

/** The way back from a view of Analyse. */
export const toAnalyse = () => ({ href: "#analyse", label: text("place_analyse") });
