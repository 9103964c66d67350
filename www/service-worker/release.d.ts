/** Written by scripts/site/offline.js: each file of the site with its hash, and apart from them those of each language. */
declare const RELEASE: {
  id: string;
  files: Record<string, string>;
  languages: Record<string, Record<string, string>>;
};
