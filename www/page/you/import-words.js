import { backup } from "words:backup";
import { imports } from "words:imports";
import { words } from "../shell/words.js";

export const text = words.adding(imports, backup);
