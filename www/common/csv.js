// Writes rows as CSV that a spreadsheet opens as it is meant.

/** @typedef {string | number | boolean | null | undefined} Value */

/** Without it, Excel takes UTF-8 for the system's own encoding. */
export const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet runs text that begins so as a formula, even in quotes. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/**
 * @param {Value} value
 * @param {string} decimalMark
 */
function writeCell(value, decimalMark) {
  if (typeof value === "number") return `${value}`.replace(".", decimalMark);
  const text = `${value ?? ""}`;
  const inert = FORMULA.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** @param {string} locale */
export function decimalMarkOf(locale) {
  return (0.5).toLocaleString(locale).includes(",") ? "," : ".";
}

/**
 * Where decimals follow a comma, spreadsheets expect semicolons between cells.
 * @param {Value[]} values
 * @param {"." | ","} [decimalMark]
 */
export function writeCsvLine(values, decimalMark = ".") {
  const cells = values.map((value) => writeCell(value, decimalMark));
  return `${cells.join(decimalMark === "," ? ";" : ",")}\r\n`;
}
