import { backup } from "words:backup";
import { words } from "../shell/words.js";

export const text = words.adding(backup);
