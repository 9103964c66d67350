import { proof } from "words:proof";
import { study } from "words:study";
import { words } from "../shell/words.js";

// A board is marked before any hint has brought the words for marks.
export const text = words.adding(study, proof);
