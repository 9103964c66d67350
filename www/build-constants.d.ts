// Values that scripts/site/bundle.js writes into the code.

declare const PLAY_WASM: string;
declare const FULL_WASM: string;
declare const PLAY_WORKER: string;
declare const FULL_WORKER: string;
declare const HINTS_SCRIPT: string;
declare const LEVELS: Record<string, { rows: number; cols: number; mines: number }>;
declare const LANGUAGE_NAMES: Record<string, string>;

// Sections of the files in lang/: English itself, and where each other language is.
declare module "languages:widget" {
  const languages: import("./common/translator.js").Languages<(typeof import("./lang/en.json"))["widget"]>;
  export default languages;
}
declare module "languages:proof" {
  const languages: import("./common/translator.js").Languages<(typeof import("./lang/en.json"))["proof"]>;
  export default languages;
}
declare module "languages:learn" {
  const languages: import("./common/translator.js").Languages<(typeof import("./lang/en.json"))["learn"]>;
  export default languages;
}
declare module "languages:page" {
  const languages: import("./common/translator.js").Languages<(typeof import("./lang/en.json"))["page"]>;
  export default languages;
}
declare module "languages:page+builder" {
  type English = typeof import("./lang/en.json");
  const languages: import("./common/translator.js").Languages<English["page"] & English["builder"]>;
  export default languages;
}

declare module "*.css" {
  const text: string;
  export default text;
}
