// Finds credentials in any text, without parsing it: a body may be cut, broken, or of no known format.
import { findBase64 } from './base64.ts';
import { findCardNumbers } from './cards.ts';
import { isComplaint, withoutComplaintsInErrors } from './complaints.ts';
import { findBehindPercents, findBehindQuoteEntities, withoutPercents } from './escapes.ts';
import { valuesBesideNames } from './fields.ts';
import { findInHtmlTables } from './html-tables.ts';
import { findInFlattened, findInRows } from './lists.ts';
import { isSecret, type Names, type Secrecy } from './names.ts';
import { valuesWithin } from './nested.ts';
import { NAMED_VALUES, SHAPES } from './patterns.ts';
import { findQuotedRepeats } from './repeats.ts';
import { quotedAt, type Span } from './spans.ts';
import { findInSql } from './sql.ts';
import { findInTextTables } from './tables.ts';

const NAME_AND_SIGN = /(?<![\w.%[\]-])([\w.%[\]-]{1,80})(\\*["'])?(\s{0,40}[:=]>?\s{0,40})/g;
/** GraphQL's `password: $p`, which makes `p` a credential's name too. */
const VARIABLE = /\b(\w{2,80}):\s{0,9}\$(\w{1,80})/g;
const FIELD = /<(?:input|meta)\b[^<>]{0,9000}>/gi;
const FIELD_NAME = /\s(?:name|id|type)=["']?([^"'\s>]+)/gi;
const FIELD_VALUE = /\s(?:value|content)=(?=["'])/i;
/** A sign-in's address holds the address to return to, which may hold JSON. */
const LEVELS_OF_ENCODING = 2;
const LONG_VALUE = 1000;
/** A semicolon before a space ends a cookie. */
const IN_FORM = /[^&\s"#<\\]*(?<!;(?=\s))/y;
const NUMBER = /-?\d[\d.]*/y;
const WORD = /[^\s"',;<>()\\]*/y;
const LINE = /[^\r\n]*/y;
/** YAML's `|` or `>`, and the indented lines under it. */
const YAML_BLOCK = /[|>][\d+-]{0,2} *\r?\n( +)([^\r\n]*(?:[\r\n]+\1[^\r\n]*){0,999})/dy;
const FLAT_CONTAINER = /[[{][^[\]{}]{0,20000}/y;
const USER_AND_PASSWORD = /^[^\s:]+:[^\s/]\S*$/;

/** `isError` is for an error's body, where the words under `password` say what was wrong with it. */
export function findSecrets(text: string, names: Names, isError = false): Span[] {
  const find = (text: string, levels: number): Span[] => {
    const spans = findAsWritten(text, names, isError);
    if (levels === 0 || !/%(25)?(22|3[ad])/i.test(text)) return spans;
    return spans.concat(findBehindPercents(text, (plain) => find(plain, levels - 1)));
  };
  return find(text, LEVELS_OF_ENCODING).concat(
    findBehindQuoteEntities(text, (plain) => find(plain, 0)),
    findInTextTables(text, names),
    findInHtmlTables(text, names),
    findInSql(text, names),
  );
}

function findAsWritten(text: string, names: Names, isError: boolean): Span[] {
  const spans = SHAPES.flatMap((shape) => [...text.matchAll(shape)]).map(({ 0: value, index }) => ({
    start: index,
    end: index + value.length,
    value,
  }));
  const flattened = findInFlattened(text, names);
  let longValueEnd = 0;
  const consider = (secrecy: Secrecy, span: Span | undefined): void => {
    if (span && span.end - span.start > LONG_VALUE) longValueEnd = span.end;
    if (!span || !isSecret(secrecy, span.value) || flattened.places.has(span.start)) return;
    spans.push(span);
  };
  const considerUnlessComplaint = (secrecy: Secrecy, span: Span | undefined): void => {
    if (!isError || !span || span.value.length > LONG_VALUE || !isComplaint(span.value))
      consider(secrecy, span);
  };
  const variables = new Set(
    [...(text.includes('$') ? text.matchAll(VARIABLE) : [])].flatMap(([, name = '', variable]) =>
      names.secrecyOf(name) === 'secret' ? variable : [],
    ),
  );
  let [done, nestedEnd] = [0, 0];
  for (const match of text.matchAll(NAME_AND_SIGN)) {
    const secrecy =
      match[2] && variables.has(match[1]) ? 'secret' : names.secrecyOf(match[1] as string);
    if (secrecy === 'no' || match.index < done) continue;
    // Reading the rest of a long value again for each name in it would take quadratic time.
    if (secrecy === 'maybe' && match.index < longValueEnd) continue;
    const count = spans.length;
    readValue(text, match, secrecy, considerUnlessComplaint);
    const at = match.index + match[0].length;
    // The names inside an object are still to be read.
    const isContainer = match[3] !== '=' && (text[at] === '{' || text[at] === '[');
    if (!isContainer && spans.length > count) done = (spans.at(-1) as Span).end;
    if (!isContainer || secrecy !== 'secret' || at < nestedEnd) continue;
    const { values, end } = valuesWithin(text, at);
    for (const span of values) considerUnlessComplaint(secrecy, span);
    nestedEnd = end;
  }
  // A complaint stands right under a name. What is found from here on was entered, however it reads.
  const underNames = withoutComplaintsInErrors(text, spans.splice(0));
  for (const [secrecy, span] of valuesBesideNames(text, names)) consider(secrecy, span);
  const repeats = findQuotedRepeats(text, spans);
  for (const pattern of NAMED_VALUES)
    for (const { groups: { name = '', value = '' } = {}, indices } of text.matchAll(pattern)) {
      const [start, end] = indices?.groups?.value ?? [0, 0];
      if (value.trim()) consider(names.secrecyOf(name), { start, end, value });
    }
  for (const { 0: tag, index } of text.matchAll(FIELD)) {
    const attribute = FIELD_VALUE.exec(tag);
    if (!attribute) continue;
    for (const [, name = ''] of tag.matchAll(FIELD_NAME))
      consider(
        names.secrecyOf(name),
        quotedAt(text, index + attribute.index + attribute[0].length),
      );
  }
  return underNames.concat(
    spans,
    repeats,
    findBase64(text),
    findCardNumbers(text),
    findInRows(text, names),
    flattened.spans.filter(({ value }) => !isError || !isComplaint(value)),
  );
}

function readValue(
  text: string,
  { 0: whole, 1: name = '', 2: nameQuote, 3: sign, index }: RegExpExecArray,
  secrecy: Secrecy,
  consider: (secrecy: Secrecy, span: Span | undefined) => void,
): void {
  const at = index + whole.length;
  const run = (pattern: RegExp): Span => {
    pattern.lastIndex = at;
    const [value = ''] = pattern.exec(text) ?? [];
    return { start: at, end: at + value.length, value };
  };
  const quoted = quotedAt(text, at);
  // HTML's attribute for a keyboard shortcut.
  if (name === 'accesskey' && quoted?.value.length === 1) return;
  if (quoted)
    consider(
      /auth$/i.test(name) && USER_AND_PASSWORD.test(quoted.value) ? 'secret' : secrecy,
      quoted,
    );
  else if (sign === '=') {
    const span = run(IN_FORM);
    consider(secrecy, { ...span, value: withoutPercents(span.value.replaceAll('+', ' ')) });
  } else if (text[at] === '[' || text[at] === '{') {
    const { value: container } = run(FLAT_CONTAINER);
    for (const { 0: before, index: offset } of container.matchAll(
      text[at] === '[' ? /[[,]\s*(?=\\*")/g : /":\s*(?=\\*")/g,
    ))
      consider(text[at] === '[' ? secrecy : 'maybe', quotedAt(text, at + offset + before.length));
  } else if (nameQuote) consider(secrecy, { ...run(NUMBER), quote: nameQuote });
  // A line of settings. Elsewhere, as in "invalid token: expired", only a random word is taken.
  else if (/(^|\n)[ \t]*(- )?$/.test(text.slice(Math.max(0, index - 20), index)))
    consider(secrecy, blockAt(text, at) ?? run(LINE));
  else consider('maybe', run(WORD));
}

function blockAt(text: string, at: number): Span | undefined {
  YAML_BLOCK.lastIndex = at;
  const [start, end] = YAML_BLOCK.exec(text)?.indices?.[2] ?? [0, 0];
  return end > 0 ? { start, end, value: text.slice(start, end) } : undefined;
}
