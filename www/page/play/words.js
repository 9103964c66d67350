// The words of what opens over Play or follows a game. Those of its first screen are the shell's.

import { kinds } from "words:kinds";
import { play } from "words:play";
import { words } from "../shell/words.js";

export const text = words.adding(play, kinds);

/** @typedef {Parameters<typeof text>[0]} Key */
