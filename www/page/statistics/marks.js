// Icons for how a game ended, which the history and the calendar share.

export const WON = "M5 12.5l4.5 4.5L19 7.5";
export const LOST = "M7 7l10 10M17 7L7 17";
