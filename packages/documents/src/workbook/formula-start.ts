/**
 * Matches a text that a spreadsheet would run as a formula if it stood in a CSV file. Spreadsheets
 * skip leading blanks, and some take the full-width signs too.
 */
export const FORMULA_START = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;
