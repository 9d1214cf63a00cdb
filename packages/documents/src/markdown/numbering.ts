// The numbers of list items, which files do not store but leave to be counted.
import { BULLET } from './flow.ts';

export interface ListLevel {
  /** By Word's names, such as `decimal`, `lowerRoman` or `bullet`. */
  format: string;
  /** Such as `%1.%2)`, where `%1` is the count of the first level. */
  pattern: string;
  start: number;
  /** Legal numbering shows the outer levels in digits too. */
  isLegal?: boolean;
  /** Only this many of the outermost levels start it again. */
  restartedBy?: number;
}

/** The counts of one list. */
export class ListCounter {
  readonly #counts: (number | undefined)[] = [];

  /** Counts an item and gives its marker. `start` sets its number. */
  next(levels: (ListLevel | undefined)[], depth: number, start?: number): string {
    const level = levels[depth];
    if (!level) return BULLET;
    const counts = this.#counts;
    for (let outer = 0; outer < depth; outer++) counts[outer] ??= levels[outer]?.start;
    counts[depth] = start ?? (counts[depth] ?? level.start - 1) + 1;
    for (let inner = depth + 1; inner < counts.length; inner++) {
      if (depth < (levels[inner]?.restartedBy ?? inner)) counts[inner] = undefined;
    }
    if (level.format === 'bullet') return BULLET;
    const marker = level.pattern.replace(/%(10|\d)/g, (_, digit) => {
      const format = level.isLegal ? 'decimal' : levels[digit - 1]?.format;
      return formatNumber(counts[digit - 1] ?? 1, format ?? 'decimal');
    });
    return marker.trim();
  }
}

const ALPHABETS: Record<string, string> = {
  lowerLetter: 'abcdefghijklmnopqrstuvwxyz',
  upperLetter: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  russianLower: 'абвгдежзиклмнопрстуфхцчшщыэюя',
  russianUpper: 'АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЫЭЮЯ',
  hebrew2: 'אבגדהוזחטיכלמנסעפצקרשת',
  arabicAlpha: 'أبتثجحخدذرزسشصضطظعغفقكلمنهوي',
  aiueoFullWidth:
    'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン',
  ganada: '가나다라마바사아자차카타파하',
};
/** Systems that are written out only this far. Past it, digits give the same number. */
const SERIES: Record<string, string> = {
  decimalEnclosedCircle: '①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳',
  ideographTraditional: '甲乙丙丁戊己庚辛壬癸',
  hebrew1: 'אבגדהוזחטי',
};
const ROMAN = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});
const MAX_SPELLED = 3999;

export function formatNumber(number: number, format: string): string {
  if (format === 'none' || format === 'bullet') return '';
  if (format === 'decimalZero') return String(number).padStart(2, '0');
  if (!(number >= 1 && number <= MAX_SPELLED)) return String(number);
  if (format === 'upperRoman') return roman(number);
  if (format === 'lowerRoman') return roman(number).toLowerCase();
  if (/^(chinese|japanese|taiwanese)Counting/.test(format) && number < 100) return han(number);
  const letters = ALPHABETS[format];
  if (typeof letters !== 'string') return SERIES[format]?.[number - 1] ?? String(number);
  return letters.charAt((number - 1) % letters.length).repeat(Math.ceil(number / letters.length));
}

function roman(number: number): string {
  const largest = ROMAN.find(([, value]) => value <= number);
  return largest ? largest[0] + roman(number - largest[1]) : '';
}

function han(number: number): string {
  const digit = (value: number): string => '一二三四五六七八九'.charAt(value - 1);
  const tens = Math.floor(number / 10);
  return (tens > 1 ? digit(tens) : '') + (tens > 0 ? '十' : '') + digit(number % 10);
}
