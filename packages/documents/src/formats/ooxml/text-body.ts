// The text of a shape or a table's cell, in a slide or on a sheet.
import { BULLET, Flow } from '../../markdown/flow.ts';
import { ListCounter, type ListLevel } from '../../markdown/numbering.ts';
import type { TextStyle } from '../../markdown/spans.ts';
import { childOf, childrenOf, textOf, type XmlElement } from '../../xml/tree.ts';
import { isTrue, type MaybeElement, numberOf } from '../elements.ts';
import { fromSymbolFont } from '../word/symbols.ts';
import { markdownOfMath } from './math.ts';
import { linkOf, type OfficePart, preferredOf } from './package.ts';

const MAX_LEVEL = 8;
const FORMATS: [RegExp, string][] = [
  [/^alphaLc/, 'lowerLetter'],
  [/^alphaUc/, 'upperLetter'],
  [/^romanLc/, 'lowerRoman'],
  [/^romanUc/, 'upperRoman'],
  [/^circleNum/, 'decimalEnclosedCircle'],
  [/^ea1/, 'chineseCounting'],
];
const PATTERNS: [RegExp, string][] = [
  [/ParenBoth$/, '(%)'],
  [/ParenR$/, '%)'],
  [/Plain$/, '%'],
];

export interface TextSetting {
  /** The list styles that the shape inherits, the nearest first. */
  inherited?: MaybeElement[];
  isTitle?: boolean;
  status?: string;
}

/** By the name of a numbering scheme, such as `romanLcParenR`. */
export function levelOfScheme(scheme: string, depth: number, start: number): ListLevel {
  const pick = (table: [RegExp, string][]): string | undefined =>
    table.find(([name]) => name.test(scheme))?.[1];
  const pattern = (pick(PATTERNS) ?? '%.').replace('%', `%${depth + 1}`);
  return { format: pick(FORMATS) ?? 'decimal', pattern, start };
}

/** In a slide, a paragraph of another kind at the same level starts the count again. */
export class SlideCounter {
  readonly #counter = new ListCounter();
  readonly #levels: (ListLevel | undefined)[] = [];

  next(depth: number, level: ListLevel | undefined): string {
    const goesOn = JSON.stringify(this.#levels[depth]) === JSON.stringify(level);
    this.#levels.length = depth;
    this.#levels[depth] = level;
    return this.#counter.next(this.#levels, depth, goesOn ? undefined : level?.start);
  }
}

export function markdownOfTextBody(
  body: MaybeElement,
  part: OfficePart,
  { inherited = [], isTitle, status }: TextSetting = {},
): string {
  const flow = new Flow();
  const counter = new SlideCounter();
  for (const paragraph of childrenOf(body, 'p')) {
    const hasText = writeRuns(paragraph, part, flow, status);
    if (isTitle) flow.text(' ');
    if (isTitle || !hasText) continue;
    const own = childOf(paragraph, 'pPr');
    const level = Math.min(Math.max(numberOf(own?.attributes.lvl) ?? 0, 0), MAX_LEVEL);
    const styles = [childOf(body, 'lstStyle'), ...inherited];
    const bullet = [own, ...styles.map((style) => childOf(style, `lvl${level + 1}pPr`))]
      .flatMap((layer) => childrenOf(layer))
      .find(({ name }) => /^bu(None|Char|Blip|AutoNum)$/.test(name));
    const { type = '', startAt } = bullet?.attributes ?? {};
    const numbering =
      bullet?.name === 'buAutoNum' ? levelOfScheme(type, level, numberOf(startAt) ?? 1) : undefined;
    const marker = counter.next(level, numbering) || BULLET;
    flow.endParagraph(bullet && bullet.name !== 'buNone' ? { marker, level } : {});
  }
  flow.endParagraph(isTitle ? { heading: 2 } : {});
  return flow.markdown();
}

/** Returns whether there was anything to write. */
function writeRuns(parent: MaybeElement, part: OfficePart, flow: Flow, status?: string): boolean {
  const written = childrenOf(parent).map((element) => {
    const { name } = element;
    if (name === 'br') flow.text('\n');
    else if (name === 'r' || name === 'fld') {
      const properties = childOf(element, 'rPr');
      const text = textOf(childOf(element, 't'));
      const font = /[\uf020-\uf0ff]/.test(text) ? childOf(properties, 'sym') : undefined;
      const shown = text.replace(/[\uf020-\uf0ff]+/g, (signs) =>
        fromSymbolFont(signs, font?.attributes.typeface),
      );
      flow.text(shown, { ...styleOf(properties, part), status });
      return text !== '';
    } else if (name === 'oMath' || name === 'oMathPara') {
      flow.inline(markdownOfMath(element), { status });
      return true;
    } else if (!name.endsWith('Pr')) {
      return writeRuns(
        name === 'AlternateContent' ? preferredOf(element) : element,
        part,
        flow,
        status,
      );
    }
    return false;
  });
  return written.includes(true);
}

function styleOf(properties: XmlElement | undefined, part: OfficePart): TextStyle {
  const { b, i, strike = 'noStrike', baseline } = properties?.attributes ?? {};
  const raised = numberOf(baseline) ?? 0;
  return {
    bold: isTrue(b),
    italic: isTrue(i),
    strike: strike !== 'noStrike',
    script: raised > 0 ? 'super' : raised < 0 ? 'sub' : undefined,
    link: linkOf(childOf(properties, 'hlinkClick'), part),
  };
}
