import { ToolError } from '@toolyard/kit';

export interface Statement {
  /** Without the comments before it, and without its semicolon. */
  sql: string;
  /** Where it starts in the script. */
  position: number;
  /** Its first tokens. */
  head: string[];
  /** Its first token, in upper case. */
  verb: string;
  /** Its parameters as written, such as `?`, `?2` and `:name`. */
  parameters: string[];
}

const HEAD_LENGTH = 12;
const TOKEN = new RegExp(
  [
    /--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/, // comments
    /(?:'[^']*'?)+|(?:"[^"]*"?)+|(?:`[^`]*`?)+|\[[^\]]*\]?/, // quoted, doubled quotes included
    /\?\d*|[:@$]?[\w\x80-\ufefe\uff00-\uffff][\w$\x80-\uffff]*/, // parameters and words
    /[^ \t\n\f\r\ufeff]/, // any other sign; SQLite takes a byte order mark for a space
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
const TRIGGER_START = /^(EXPLAIN (QUERY PLAN )?)?CREATE (TEMP |TEMPORARY )?TRIGGER /i;

/** The tokens of some SQL, each with its place, and without the comments. */
export function* placedTokensOf(sql: string): Generator<RegExpExecArray> {
  for (const match of sql.matchAll(TOKEN))
    if (!match[0].startsWith('--') && !match[0].startsWith('/*')) yield match;
}

export function* tokensOf(sql: string): Generator<string> {
  for (const [token] of placedTokensOf(sql)) yield token;
}

/** Splits a script where SQLite would. A trigger's body, with its semicolons, stays whole. */
export function splitScript(script: string): Statement[] {
  // SQLite stops reading at a NUL, which could cut off a WHERE.
  if (script.includes('\0'))
    throw new ToolError('SQL cannot hold a NUL character. Pass it in params.');
  const statements: Statement[] = [];
  let open: Statement | undefined;
  let last = '';
  let beforeLast = '';
  const close = (end: number): void => {
    if (open) statements.push({ ...open, sql: script.slice(open.position, end) });
    open = undefined;
  };

  for (const { 0: token, index } of placedTokensOf(script)) {
    if (token === ';' && !(open && isInTrigger(open, beforeLast, last))) close(index);
    else {
      open ??= { sql: '', position: index, head: [], verb: token.toUpperCase(), parameters: [] };
      if (open.head.length < HEAD_LENGTH) open.head.push(token);
      if (/^(\?|[:@$].)/.test(token)) open.parameters.push(token);
    }
    beforeLast = last;
    last = token;
  }
  close(script.length);
  if (statements.length === 0) throw new ToolError('The query holds no statement.');
  return statements;
}

/** Only "; END" ends a trigger: the END of a CASE follows no semicolon. */
function isInTrigger({ verb, head }: Statement, beforeLast: string, last: string): boolean {
  if (verb !== 'CREATE' && verb !== 'EXPLAIN') return false;
  return (
    TRIGGER_START.test(head.join(' ')) && !(beforeLast === ';' && last.toUpperCase() === 'END')
  );
}
