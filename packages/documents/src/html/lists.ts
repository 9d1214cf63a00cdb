import { type Element, isHidden, tags, walk } from './dom.ts';

export const LISTS = tags('ul ol menu dir');

const STYLES: [RegExp, string][] = [
  [/lower-(alpha|latin)/, 'a'],
  [/upper-(alpha|latin)/, 'A'],
  [/lower-roman/, 'i'],
  [/upper-roman/, 'I'],
  [/decimal/, '1'],
];
const NUMERALS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const MAX_ROMAN = 3999;

/** What stands before each item of a list, numbered as a browser numbers them. */
export function markersOf(list: Element): Map<Element, string> {
  const items: Element[] = [];
  walk(list, (element) => {
    if (element.name === 'li' && !isHidden(element)) items.push(element);
    return element.name !== 'li' && !LISTS.has(element.name);
  });
  const step = list.attribs.reversed === undefined ? 1 : -1;
  const listType = typeOf(list) ?? (list.name === 'ol' ? '1' : undefined);
  let number = (integerOf(list.attribs.start) ?? (step > 0 ? 1 : items.length)) - step;
  return new Map(
    items.map((item) => {
      number = integerOf(item.attribs.value) ?? number + step;
      const type = typeOf(item) ?? listType;
      const label = type && `${numeralOf(number, type)}. `;
      // Markdown numbers a list only with digits, so any other label follows a bullet.
      return [item, label && /^\d/.test(label) ? label : `- ${label ?? ''}`];
    }),
  );
}

function integerOf(attribute = ''): number | undefined {
  const number = Number.parseInt(attribute, 10);
  return Math.abs(number) < 1e9 ? number : undefined;
}

function typeOf({ attribs: { style = '', type = '' } }: Element): string | undefined {
  const styled = /list-style(-type)?\s*:([^;]*)/.exec(style)?.[2];
  const found = styled && STYLES.find(([pattern]) => pattern.test(styled))?.[1];
  return found || (/^[1aAiI]$/.test(type) ? type : undefined);
}

function numeralOf(number: number, type: string): string {
  const isRoman = /i/i.test(type);
  if (type === '1' || number < 1 || (isRoman && number > MAX_ROMAN)) return String(number);
  const numeral = isRoman ? romanOf(number) : lettersOf(number);
  return /[AI]/.test(type) ? numeral.toUpperCase() : numeral;
}

function romanOf(number: number): string {
  const [signs, value] = NUMERALS.find(([, each]) => each <= number) ?? [];
  return value ? signs + romanOf(number - value) : '';
}

function lettersOf(number: number): string {
  if (number === 0) return '';
  return lettersOf(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26));
}

/** Joins the blocks of an item, with an empty line only where one would swallow the next. */
export function joinTightly(texts: string[]): string {
  return texts
    .map((text, index) => {
      const previous = texts[index - 1];
      if (previous === undefined) return text;
      const runsOn = /^(\||> |- |\d+\. )/.test(previous) || /^(\||(?!1\. )\d+\. )/.test(text);
      return (runsOn ? '\n\n' : '\n') + text;
    })
    .join('');
}

export function indented(marker: string, text: string): string {
  const width = marker.startsWith('-') ? 2 : marker.length;
  return marker + text.replace(/\n(?=[^\n])/g, `\n${' '.repeat(width)}`);
}
