// What each release answered and stored: eba689e, then a21426e.

import { readFileSync } from "node:fs";

export const RELEASES = [1, 2].map((number) => ({
  number,
  ...JSON.parse(readFileSync(new URL(`fixtures/release-${number}.json`, import.meta.url), "utf8")),
}));
