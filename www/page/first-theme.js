// Sets the theme before the first paint, which modules run too late for.
// It is a file because a content security policy blocks inline scripts.

import { PREFIX } from "../common/storage.js";
import { resolveTheme } from "../common/theme.js";

let theme = "auto";
try {
  theme = JSON.parse(localStorage.getItem(`${PREFIX}settings`) ?? "{}").theme ?? theme;
} catch {
  // Storage is blocked or damaged, which the page reports later.
}
document.documentElement.dataset.theme = resolveTheme(theme);
