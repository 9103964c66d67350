/** Written by scripts/site/offline.js. Each record gives a file's hash by its name. */
declare const RELEASE: {
  id: string;
  /** Each has the id written into it. */
  pages: string[];
  files: Record<string, string>;
  languages: Record<string, Record<string, string>>;
  /** Icons and manifests. The game plays without them. */
  extras: Record<string, string>;
};
