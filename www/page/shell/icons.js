// The paths of icons that several views use.

export const CALENDAR = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";
export const CROSS = "M6 6l12 12M18 6L6 18";
export const PAUSE = "M9 5v14M15 5v14";
export const PLAY = "M8 5v14l11-7z";
export const STAR = "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.2L12 17.1 6.4 20.2l1.2-6.2L3 9.6l6.3-.8z";
export const TICK = "M5 12.5l4.5 4.5L19 7.5";
export const LOST = "M7 7l10 10M17 7L7 17";
export const FLAME =
  "M12 2.5c.6 4 6.5 6.5 6.5 12a6.5 6.5 0 01-13 0c0-2.3 1-3.8 2.3-5 .3 1.5.9 2.3 1.7 2.7C9 8.5 10 5 12 2.5z";
