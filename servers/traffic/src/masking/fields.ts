// An object may hold a name as data beside its value, as lists of fields and validators' reports do.
import type { Names, Secrecy } from './names.ts';
import { quotedAt, type Span } from './spans.ts';

const VALUE_KEY = /value\\*":\s{0,40}(?=\\*")/gi;
const MEMBER = /"(\w{1,40})\\*":\s{0,40}\\*"([^"\\]{2,80})\\*"/g;
/** Under any other key, only a single word is taken for a name: "Forgot password" is a label. */
const NAME_KEY = /^(name|key|keyValue|field|path|param)$/i;
const REACH = 300;

export function valuesBesideNames(text: string, names: Names): [Secrecy, Span][] {
  const found: [Secrecy, Span][] = [];
  let done = 0;
  for (const { 0: valueKey, index } of text.matchAll(VALUE_KEY)) {
    const span = index >= done && quotedAt(text, index + valueKey.length);
    if (!span) continue;
    const before = text.slice(Math.max(0, index - REACH), index).split(/[{}]/);
    const [after] = text.slice(span.end, span.end + REACH).split(/[{}]/, 1);
    for (const [, key = '', name = ''] of `${before.at(-1)}\n${after}`.matchAll(MEMBER)) {
      const secrecy = names.secrecyOf(name);
      const isName = NAME_KEY.test(key) || (secrecy === 'secret' && !name.includes(' '));
      if (secrecy === 'no' || !isName || /(?<!^key)value$/i.test(key)) continue;
      found.push([secrecy, span]);
      if (secrecy === 'secret') done = span.end;
    }
  }
  return found;
}
