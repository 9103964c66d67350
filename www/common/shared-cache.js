/** What another app shares with this one waits in this cache, on its way from the service worker to the page. */
export const SHARED_CACHE = "minesweeper-shared";
