// The paths of icons that several views use.

export const CALENDAR = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";
export const CROSS = "M6 6l12 12M18 6L6 18";
export const PAUSE = "M9 5v14M15 5v14";
export const PENCIL = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
export const PLAY = "M8 5v14l11-7z";
export const STAR = "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.2L12 17.1 6.4 20.2l1.2-6.2L3 9.6l6.3-.8z";
export const TICK = "M5 12.5l4.5 4.5L19 7.5";
export const UNDO = "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-4";
export const LOST = "M7 7l10 10M17 7L7 17";
export const FLAME =
  "M13 1c0 4 2.5 6 3 9 1-.7 1.5-2 1.5-3.5C20 9 21 12 21 14.5a9 8.5 0 01-18 0c0-3 1.2-5.5 3.5-7.5 0 2 .7 3.5 2 4.5C8 7 9.5 3.5 13 1z";
export const GHOST = "M5 20V11a7 7 0 0114 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 11v.5M14.5 11v.5";
