// Tells whether a column that stays text is one that someone would sum or sort.
import { MONTHS } from './dates.ts';
import { isMonthAndYear } from './month-names.ts';
import { isFigure } from './readings.ts';

const SAMPLE_SIZE = 1000;
const MAX_FIGURE_LENGTH = 80;
const LIKE_AN_AMOUNT =
  /^(?:[A-Z]{3} |\p{L}{1,3}\. )?[(<>~≤≥+\-−–\p{Sc} ]*[.,]?\p{Nd}[\p{Nd}.,/'’\s–-]*(?:[%‰*)\p{Sc}]+| ?\(?\p{L}{1,10}[.)]?)?$/u;
/** A day, a month and a year or time in any language, with perhaps a weekday before and anything after. */
const LIKE_A_DATE =
  /^(?:\p{L}+\.?,? )?(?:\d{1,4}[./年년-] ?\d\d?[./月월-] ?\d|\d\d?(?:\.|\p{L}{2})?[ /-](?:de )?\p{L}{3,}\.?,?[ /-](?:de )?\d\d|\p{L}{3,}\.? +\d\d?\p{L}{0,2},? (?:\d{4}|\d\d?:\d\d))/u;
/** Such as `9:30`, `01:00 PM` and `Jan 2024`, which as text sort out of order. */
const LIKE_A_TIME = new RegExp(
  String.raw`^(?:\d:\d\d[\d:.]*|\d\d?(?::\d\d){0,2}\s?[ap]\.?m\.?|(?:${MONTHS.flatMap((name) => [name, name.slice(0, 3)]).join('|')})\.?[ /-]\d\d(?:\d\d)?)$`,
  'i',
);
/** Such as `13:00`, which sorts rightly among its like. */
const PADDED_TIME = /^\d\d:\d\d[\d:.]*$/;
/** Such as `x`, `...` or `-Inf`, which tables put in place of a figure. */
const LIKE_A_MARKER = /^(?:\p{L}|[^\p{L}\p{N}]+|[+-]?inf(?:inity)?)$/iu;
const SHAPES = [LIKE_AN_AMOUNT, LIKE_A_DATE, LIKE_A_TIME];

export class FigureSample {
  /** The first figure. */
  example: string | undefined;
  #figures = 0;
  #words = 0;
  readonly #others = new Set<string>();

  /** A word counts once however often it stands, since it may be this file's marker. */
  get isMostlyFigures(): boolean {
    return this.#figures > 0 && this.#figures >= this.#words;
  }

  /** Whether the text could change the verdict. */
  wants(text: string): boolean {
    return this.#figures + this.#others.size < SAMPLE_SIZE && !this.#others.has(text);
  }

  add(text: string): void {
    if (!this.wants(text)) return;
    const isShort = text.length < MAX_FIGURE_LENGTH;
    if (
      isShort &&
      (SHAPES.some((shape) => shape.test(text)) || isFigure(text) || isMonthAndYear(text))
    ) {
      this.#figures++;
      this.example ??= text;
    } else {
      this.#others.add(text);
      if (!LIKE_A_MARKER.test(text) && !PADDED_TIME.test(text)) this.#words++;
    }
  }
}
