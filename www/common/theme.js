// The themes, and what "auto" comes to.

export const THEMES = /** @type {const} */ (["auto", "light", "dark", "classic", "contrast"]);

const WISHES = { contrast: "(prefers-contrast: more)", dark: "(prefers-color-scheme: dark)" };

/** @param {string} theme */
export function resolveTheme(theme) {
  if (theme !== "auto") return theme;
  return Object.entries(WISHES).find(([, query]) => matchMedia(query).matches)?.[0] ?? "light";
}

/**
 * @param {() => void} onChange
 * @param {AbortSignal} [signal]
 */
export function watchSystemTheme(onChange, signal) {
  for (const query of Object.values(WISHES)) matchMedia(query).addEventListener("change", onChange, { signal });
}
