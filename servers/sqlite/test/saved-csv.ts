// Writes tables as Excel, LibreOffice and Python save CSV.
export const LOCALES = {
  'en-US': { list: ',', currency: 'USD', date: (y, m, d) => `${Number(m)}/${Number(d)}/${y}` },
  'en-GB': { list: ',', currency: 'GBP', date: (y, m, d) => `${d}/${m}/${y}` },
  'en-IN': { list: ',', currency: 'INR', date: (y, m, d) => `${d}-${m}-${y}` },
  'de-DE': { list: ';', currency: 'EUR', date: (y, m, d) => `${d}.${m}.${y}` },
  'de-CH': { list: ';', currency: 'CHF', date: (y, m, d) => `${d}.${m}.${y}` },
  'fr-FR': { list: ';', currency: 'EUR', date: (y, m, d) => `${d}/${m}/${y}` },
  'pt-BR': { list: ';', currency: 'BRL', date: (y, m, d) => `${d}/${m}/${y}` },
  'sv-SE': { list: ';', currency: 'SEK', date: (y, m, d) => `${y}-${m}-${d}` },
  'ja-JP': { list: ',', currency: 'USD', date: (y, m, d) => `${y}/${m}/${d}` },
};

const NUMBER_FORMATS = {
  general: { useGrouping: false, maximumFractionDigits: 9 },
  thousands: { useGrouping: 'always', maximumFractionDigits: 0 },
  fixed: { useGrouping: 'always', minimumFractionDigits: 2 },
  percent: { style: 'percent', useGrouping: false, minimumFractionDigits: 1 },
  money: { style: 'currency', currencySign: 'accounting' },
};

/** A spreadsheet saves what a cell shows. */
function asShown(value, kind, locale) {
  if (kind === 'text') return value;
  const { date, currency } = LOCALES[locale];
  if (kind === 'date') return date(...value.split('-'));
  return value.toLocaleString(locale, { currency, ...NUMBER_FORMATS[kind] });
}

const always = () => true;
const never = () => false;
const isText = (kind) => kind === 'text';
const excel = { show: asShown, end: '\r\n', pads: true, quotes: never };
const libreOffice = { ...excel, delimiter: ',', end: '\n' };
const python = { show: String, delimiter: ',', end: '\r\n', quotes: never };

export const PROGRAMS = {
  'Excel, CSV UTF-8': { ...excel, start: '\ufeff' },
  'Excel, Unicode text': { ...excel, start: '\ufeff', delimiter: '\t', encoding: 'utf16le' },
  LibreOffice: libreOffice,
  'LibreOffice, all text quoted': { ...libreOffice, quotes: isText },
  Python: python,
  'Python, excel-tab': { ...python, delimiter: '\t' },
  'Python, QUOTE_ALL': { ...python, quotes: always },
};

/** `rows` hold numbers, ISO dates, texts and null, by the `kinds` of their columns. */
export function savedCsv({ title, names, kinds, rows }, program, locale) {
  const {
    show,
    delimiter = LOCALES[locale].list,
    end,
    pads,
    quotes,
    start = '',
    encoding,
  } = PROGRAMS[program];
  const cell = (value, kind) => {
    if (value === null) return quotes === always ? '""' : '';
    const text = show(value, kind, locale);
    const isQuoted = quotes(kind) || text.includes(delimiter) || /["\n]/.test(text);
    return isQuoted ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const padding = pads ? delimiter.repeat(names.length - 1) : '';
  const lines = [
    ...(title ? [cell(title, 'text') + padding, padding] : []),
    names.map((name) => cell(name, 'text')).join(delimiter),
    ...rows.map((row) => row.map((value, at) => cell(value, kinds[at])).join(delimiter)),
  ];
  return Buffer.from(start + lines.map((line) => line + end).join(''), encoding);
}
