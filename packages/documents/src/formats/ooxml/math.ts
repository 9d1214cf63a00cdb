// Office's equations (OMML) as TeX.
import { childOf, childrenOf, textOf, type XmlElement } from '../../xml/tree.ts';
import { type MaybeElement, settingOf, switchOf } from '../elements.ts';
import { TEX_SYMBOLS } from './tex-symbols.ts';

const ACCENTS: Record<string, string> = {
  '\u0300': 'grave',
  '\u0301': 'acute',
  '\u0302': 'hat',
  '\u0303': 'tilde',
  '\u0304': 'bar',
  '\u0305': 'bar',
  '\u0306': 'breve',
  '\u0307': 'dot',
  '\u0308': 'ddot',
  '\u030c': 'check',
  '\u20d7': 'vec',
  '⏞': 'overbrace',
  '⏟': 'underbrace',
};
const FUNCTION =
  /^(arc(sin|cos|tan)|(sin|cos|tan|cot)h?|sec|csc|log|ln|lg|exp|lim|min|max|sup|inf|det|gcd)$/;
const ALPHABETS: Record<string, string> = {
  'double-struck': 'mathbb',
  script: 'mathcal',
  fraktur: 'mathfrak',
};

/** An `oMath` in the line, or an `oMathPara` on its own. */
export function markdownOfMath(math: XmlElement): string {
  if (math.name === 'oMath') return texOf(math).trim().replace(/.+/s, '$$$&$$');
  const equations = childrenOf(math, 'oMath').map((equation) => `$$${texOf(equation).trim()}$$`);
  return equations.join('\n');
}

function texOf(parent: MaybeElement): string {
  return joinTex(childrenOf(parent).map(texOfElement));
}

function texOfElement(element: XmlElement): string {
  const properties = childOf(element, `${element.name}Pr`);
  const setting = (name: string): string | undefined => settingOf(properties, name);
  const part = (name: string): string => texOf(childOf(element, name));
  const each = (name: string, parent = element): string[] => childrenOf(parent, name).map(texOf);
  const script = (sign: string, name: string): string =>
    switchOf(properties, `${name}Hide`) ? '' : part(name).replace(/.+/s, `${sign}{$&}`);
  const scripts = (): string => script('_', 'sub') + script('^', 'sup');

  switch (element.name) {
    case 'r':
      return texOfRun(element);
    case 'del':
    case 'moveFrom':
      return texOf(element).replace(/.+/s, '\\text{[deleted: }$&\\text{]}');
    case 'f': {
      const command = setting('type') === 'noBar' ? '\\genfrac{}{}{0pt}{}' : '\\frac';
      return `${command}{${part('num')}}{${part('den')}}`;
    }
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return asBase(part('e')) + scripts();
    case 'sPre':
      return `{}${scripts()}${part('e')}`;
    case 'rad':
      return `\\sqrt${part('deg').replace(/.+/s, '[$&]')}{${part('e')}}`;
    case 'nary':
      return `${texOfText(setting('chr') || '∫')}${scripts()} ${part('e')}`;
    case 'd': {
      const inside = each('e').join(`${texOfText(setting('sepChr') ?? '|')} `);
      const fence = (sign: string): string => texOfText(sign) || '.';
      const [open, close] = [fence(setting('begChr') ?? '('), fence(setting('endChr') ?? ')')];
      return joinTex([`\\left${open}`, inside, `\\right${close}`]);
    }
    case 'func':
      return `${part('fName')} ${part('e')}`;
    case 'limLow':
      return `${asBase(part('e'))}_{${part('lim')}}`;
    case 'limUpp':
      return `\\overset{${part('lim')}}{${part('e')}}`;
    case 'bar':
      return `\\${setting('pos') === 'top' ? 'overline' : 'underline'}{${part('e')}}`;
    case 'acc':
      return accented(setting('chr') ?? '\u0302', 'overset', part('e'));
    case 'groupChr':
      return accented(
        setting('chr') ?? '⏟',
        setting('pos') === 'top' ? 'overset' : 'underset',
        part('e'),
      );
    case 'borderBox':
      return `\\boxed{${part('e')}}`;
    case 'eqArr':
      return `\\begin{aligned}${each('e').join(' \\\\ ').replaceAll('\\&', '&')}\\end{aligned}`;
    case 'm': {
      const rows = childrenOf(element, 'mr').map((row) => each('e', row).join(' & '));
      return `\\begin{matrix}${rows.join(' \\\\ ')}\\end{matrix}`;
    }
    default:
      return element.name.endsWith('Pr') ? '' : texOf(element);
  }
}

function texOfRun(run: XmlElement): string {
  const text = childrenOf(run, 't').map(textOf).join('');
  const properties = childOf(run, 'rPr');
  if (FUNCTION.test(text)) return `\\${text}`;
  if (switchOf(properties, 'nor')) return `\\text{${text.replace(/[{}$%#&_]/g, '\\$&')}}`;
  const isName = settingOf(properties, 'sty') === 'p' && /^[a-z]{2,}$/i.test(text);
  const alphabet = isName ? 'mathrm' : ALPHABETS[settingOf(properties, 'scr') ?? ''];
  // Tracked changes lie inside a run, around its text.
  const tex = texOfText(text) + texOf({ ...run, children: changesIn(run) });
  return alphabet ? `\\${alphabet}{${tex}}` : tex;
}

function changesIn(run: XmlElement): XmlElement[] {
  return childrenOf(run)
    .filter(({ name }) => name === 'ins' || name === 'del')
    .map((change) => ({ ...change, children: [{ ...change, name: 'r' }] }));
}

function accented(sign: string, stack: string, base: string): string {
  const command = ACCENTS[sign];
  return command ? `\\${command}{${base}}` : `\\${stack}{${texOfText(sign)}}{${base}}`;
}

const asBase = (tex: string): string => (/^(.|\\[a-z]+)$/iu.test(tex) ? tex : `{${tex}}`);

/** A command must not run into a letter after it. */
function joinTex(pieces: string[]): string {
  return pieces
    .filter(Boolean)
    .map((piece, at, all) =>
      /^[a-z]/i.test(piece) && /\\[a-z]+$/i.test(all[at - 1] ?? '') ? ` ${piece}` : piece,
    )
    .join('');
}

function texOfText(text: string): string {
  return joinTex(
    [...text].map((sign) =>
      /[{}$%#&_]/.test(sign) ? `\\${sign}` : (TEX_SYMBOLS.get(sign) ?? sign),
    ),
  );
}
