// The tests that cannot run in an engine, by title, with the reason.

const IN_BOTH = {
  "an export is named after the device's date": "WebDriver can set neither the time zone nor the clock",
};

const SKIPPED = { Firefox: IN_BOTH, WebKit: IN_BOTH };

export const whySkipped = (engine, title) => SKIPPED[engine][title];
