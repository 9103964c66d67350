// Values that scripts/site/bundle.js writes into the code.

declare const PLAY_WASM: string;
declare const FULL_WASM: string;
declare const PLAY_WORKER: string;
declare const FULL_WORKER: string;
declare const PICTURE_WASM: string;
declare const PICTURE_WORKER: string;
/** The most that a picture may have. */
declare const PICTURE_PIXELS: number;
/** Only the stand-alone tag has one. On the page, the hints are a chunk like any other. */
declare const HINTS_SCRIPT: string | null;
/** False in the page's build, which hands the element a store and so leaves the element's own out. */
declare const IS_EMBED: boolean;
/** Changes whenever the way of summing results may have. */
declare const TOTALS_METHOD: string;
declare const LEVELS: Record<string, { rows: number; cols: number; mines: number }>;
declare const KINDS: import("./engine/types.js").KindOnOffer[];
declare const LANGUAGE_NAMES: Record<string, string>;

/** Where this script's file of each other language is. */
declare module "languages" {
  const others: Record<string, () => URL>;
  export default others;
}

/** One section of lang/en.json, under its own name: `import { learn } from "words:learn"`. */
declare module "words:*" {
  const sections: typeof import("./lang/en.json");
  export = sections;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** In a worker: the glue of the build that it runs. */
declare module "wasm-glue" {
  export const initSync: (typeof import("../pkg/play/minesweeper.js"))["initSync"];
}
