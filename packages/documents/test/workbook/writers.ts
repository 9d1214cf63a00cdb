// Saves one table in the ways that programs do. Nothing here uses the reader's code.
import { escapeXml, odsOf, record, words, xlsOf, xlsxOf } from './containers.ts';

export type Value =
  | { kind: 'text'; value: string }
  | { kind: 'number'; value: number }
  | { kind: 'boolean'; value: boolean }
  /** `days` counts from 30 December 1899. */
  | { kind: 'date' | 'duration' | 'code'; value: string; days: number };
export type Table = (Value | undefined)[][];

const STYLE = { date: 1, duration: 2, code: 3 };
const serialOf = (cell: Value & { days: number }, is1904: boolean): number =>
  cell.kind === 'date' && is1904 ? cell.days - 1462 : cell.days;
const hex = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0');
const excelText = (text: string): string =>
  escapeXml(text).replace(/_(?=x[\da-f]{4})|\r/gi, (character) => `_x${hex(character)}_`);
const t = (xml: string): string => `<t xml:space="preserve">${xml}</t>`;

function writeXlsx(table: Table, is1904: boolean, by: 'Excel' | 'LibreOffice' | 'Python' | '.NET') {
  const strings: string[] = [];
  const content = (cell: Value): string => {
    if (cell.kind === 'boolean') return ` t="b"><v>${Number(cell.value)}</v>`;
    if (cell.kind === 'number') return `${by === 'Excel' ? '' : ' t="n"'}><v>${cell.value}</v>`;
    if (cell.kind === 'text') {
      if (by === 'Python' || by === '.NET') {
        const ascii = excelText(cell.value).replace(/[^ -~]/gu, (c) => `&#${c.codePointAt(0)};`);
        return ` t="inlineStr"><is>${t(ascii)}</is>`;
      }
      const [first = '', ...rest] = cell.value;
      const runs = `<r>${t(excelText(first))}</r><r><rPr><b/></rPr>${t(excelText(rest.join('')))}</r><rPh><t>カナ</t></rPh>`;
      strings.push(`<si>${strings.length % 3 === 2 ? runs : t(excelText(cell.value))}</si>`);
      return ` t="s"><v>${strings.length - 1}</v>`;
    }
    if (cell.kind === 'date' && by === '.NET') {
      return ` s="1" t="d"><v>${cell.value.replace(' ', 'T')}</v>`;
    }
    const serial = serialOf(cell, is1904);
    return ` s="${STYLE[cell.kind]}"><v>${by === 'LibreOffice' ? serial.toPrecision(15) : serial}</v>`;
  };
  const rows = table.map((cells, row) => {
    if (by === '.NET') {
      return `<row>\n${cells.map((cell) => (cell ? `<c${content(cell)}</c>` : '<c/>')).join('\n  ')}</row>`;
    }
    const xml = cells.map((cell, column) => {
      const start = `<c r="${String.fromCharCode(65 + column)}${row + 1}"`;
      return cell ? `${start}${content(cell)}</c>` : by === 'Python' ? '' : `${start} s="1"/>`;
    });
    const more = { Excel: ' x14ac:dyDescent="0.25"', LibreOffice: ' hidden="false"', Python: '' };
    return `<row r="${row + 1}"${more[by]}${xml.length ? `>${xml.join('')}</row>` : '/>'}`;
  });
  return xlsxOf(rows.join(''), {
    strings: strings.join(''),
    formats: by === 'Excel' ? [22, 46, '00000'] : ['DD\\.MM\\.YYYY\\ HH:MM', '[HH]:MM', '00000'],
    settings: `<workbookPr date1904="${by === 'Excel' ? Number(is1904) : is1904}"/>`,
    isPrefixed: by === '.NET',
  });
}

function odsContent(cell: Value | undefined): string {
  const typed = (type: string, name: string, value: unknown): string =>
    ` table:style-name="${cell?.kind}" office:value-type="${type}" office:${name}="${value}"><text:p>${cell?.value}</text:p>`;
  if (!cell) return '><text:p></text:p>';
  if (cell.kind === 'text') {
    const xml = escapeXml(cell.value)
      .replace(/ {2,}/g, ({ length }) => `<text:s text:c="${length}"/>`)
      .replaceAll('\t', '<text:tab/>')
      .replaceAll('\r', '&#13;')
      .replaceAll('\n', '</text:p><text:p>');
    return ` office:value-type="string"><text:p>${xml}</text:p>`;
  }
  if (cell.kind === 'boolean') return typed('boolean', 'boolean-value', cell.value);
  if (cell.kind === 'date') {
    return typed('date', 'date-value', cell.value.replace(' 00:00:00', '').replace(' ', 'T'));
  }
  if (cell.kind !== 'duration') return typed('float', 'value', Number(cell.value));
  return typed('time', 'time-value', cell.value.replace(/(.*):(.*):(.*)/, 'PT$1H$2M$3S'));
}

/** Equal neighbours are written once, with a count. */
function repeated(element: string, unit: string, contents: string[]): string {
  let xml = '';
  for (let at = 0, count = 1; at < contents.length; at += count) {
    for (count = 1; contents[at + count] === contents[at]; ) count++;
    const repeats = count > 1 ? ` table:number-${unit}-repeated="${count}"` : '';
    xml += `<table:${element}${repeats}${contents[at]}</table:${element}>`;
  }
  return xml;
}

function writeOds(table: Table): Uint8Array {
  const rest = '<table:table-cell table:number-columns-repeated="16000"/>';
  const rows = table.map(
    (row) => `>${repeated('table-cell', 'columns', row.map(odsContent))}${rest}`,
  );
  const styles = `
    <number:date-style style:name="Ndate"><number:year/><number:hours/></number:date-style>
    <number:time-style style:name="Nduration" number:truncate-on-overflow="false"/>
    <number:number-style style:name="Ncode"><number:number number:min-integer-digits="5"/></number:number-style>
    ${Object.keys(STYLE).map((kind) => `<style:style style:name="${kind}" style:family="table-cell" style:data-style-name="N${kind}"/>`)}`;
  const last = `<table:table-row table:number-rows-repeated="1048000">${rest}</table:table-row>`;
  return odsOf(repeated('table-row', 'rows', rows) + last, styles);
}

function writeXls(table: Table, is1904: boolean): Uint8Array {
  const strings: string[] = [];
  const cells = table.flatMap((values, row) =>
    values.flatMap((cell, column) => {
      if (!cell) return [];
      const place = words(row, column, 'days' in cell ? STYLE[cell.kind] : 0);
      if (cell.kind === 'text') return record(0xfd, place, words(strings.push(cell.value) - 1, 0));
      if (cell.kind === 'boolean') return record(0x205, place, words(Number(cell.value)));
      const number = cell.kind === 'number' ? cell.value : serialOf(cell, is1904);
      const hundredths = Math.round(number * 100);
      return hundredths / 100 === number && Math.abs(hundredths) < 2 ** 29
        ? record(0x27e, place, Buffer.from(new Int32Array([(hundredths << 2) | 3]).buffer))
        : record(0x203, place, Buffer.from(new Float64Array([number]).buffer));
    }),
  );
  const characters = (text: string): Buffer =>
    /[\u0100-\uffff]/.test(text)
      ? Buffer.concat([Buffer.of(1), Buffer.from(text, 'utf16le')])
      : Buffer.from(`\0${text}`, 'latin1');
  // Each string is split between two records, which may differ in width.
  const pieces = strings.flatMap((text) => [
    record(0x3c, words(text.length), characters(text.slice(0, 2))),
    ...(text.length > 2 ? [record(0x3c, characters(text.slice(2)))] : []),
  ]);
  const globals = [
    record(0x22, words(Number(is1904))),
    record(0x41e, words(164, 5), characters('00000')),
    ...[0, 22, 46, 164].map((format) => record(0xe0, words(0, format))),
    record(0xfc, words(strings.length, 0, strings.length, 0)),
    ...pieces,
  ];
  return xlsOf(globals, cells);
}

export const WRITERS: Record<string, (table: Table, is1904: boolean) => Uint8Array> = {
  Excel: (table, is1904) => writeXlsx(table, is1904, 'Excel'),
  LibreOffice: (table, is1904) => writeXlsx(table, is1904, 'LibreOffice'),
  Python: (table, is1904) => writeXlsx(table, is1904, 'Python'),
  '.NET, in Strict': (table, is1904) => writeXlsx(table, is1904, '.NET'),
  'LibreOffice, as .ods': writeOds,
  'Excel 97': writeXls,
};
