import { clip, ToolError } from '@toolyard/kit';

/** A value as better-sqlite3 has it with safe integers on: INTEGER is `bigint`, REAL is `number`. */
export type Value = null | bigint | number | string | Buffer;

const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** JSON cannot tell whether such a number was an integer that a parser has rounded. */
const couldBeRounded = (value: number): boolean =>
  Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) <= 2 ** 63;

/** A value as JSON that no parser can change. `parseValue` reads it back. */
export function spell(value: Value): string {
  switch (typeof value) {
    case 'string':
      return JSON.stringify(value);
    case 'bigint':
      return value > MAX_SAFE || value < -MAX_SAFE ? `{"$int":"${value}"}` : `${Number(value)}`;
    case 'number':
      if (!Number.isFinite(value) || couldBeRounded(value)) return `{"$real":"${value}"}`;
      return Number.isSafeInteger(value) ? `${value}.0` : `${value}`;
    default:
      return value === null ? 'null' : `{"$blob":"${value.toString('hex')}"}`;
  }
}

/** The row as values that `JSON.stringify` spells as `spell` does, if they all are such. */
export function plainRow(row: Value[]): unknown[] | undefined {
  const plain: unknown[] = row.slice();
  for (let at = 0; at < row.length; at++) {
    const value = row[at] as Value;
    if (typeof value === 'bigint') {
      plain[at] = Number(value);
      if (!Number.isSafeInteger(plain[at])) return undefined;
    } else if (typeof value === 'number') {
      if (Math.trunc(value) === value) return undefined;
    } else if (typeof value === 'object' && value !== null) return undefined;
  }
  return plain;
}

/** As `spell`, but a long text or blob gives only its start, marked so that it cannot pass for all. */
export function spellWithin(value: Value, room: number): string {
  const isText = typeof value === 'string';
  if (!isText && !Buffer.isBuffer(value)) return spell(value);
  if (value.length <= room) {
    const whole = spell(value);
    if (whole.length <= room) return whole;
  }
  const bytes = Buffer.byteLength(value);
  for (let length = Math.max(0, room - 50); ; length = Math.floor(length / 2)) {
    const cut = `{"$cut":${spell(isText ? clip(value, length) : value.subarray(0, length))},"bytes":${bytes}}`;
    if (cut.length <= room || length === 0) return cut;
  }
}

export function parseValue(json: unknown): Value {
  if (json === null || typeof json === 'string') return json;
  if (typeof json === 'boolean') return BigInt(json);
  if (typeof json === 'number') {
    if (!couldBeRounded(json)) return Number.isSafeInteger(json) ? BigInt(json) : json;
    throw new ToolError(`The number ${json} in params may have lost digits on its way.`, {
      hint: 'Write it as {"$int":"DIGITS"}.',
    });
  }
  const [[tag, text] = [], ...others] = Object.entries(json as object);
  if (typeof text === 'string' && others.length === 0) {
    if (tag === '$blob' && text.length % 2 === 0 && !/[^\da-f]/i.test(text))
      return Buffer.from(text, 'hex');
    if (
      tag === '$int' &&
      /^-?\d{1,19}$/.test(text) &&
      BigInt.asIntN(64, BigInt(text)) === BigInt(text)
    )
      return BigInt(text);
    if (tag === '$real' && text.trim() && !Number.isNaN(Number(text))) return Number(text);
  }
  throw new ToolError(`${clip(JSON.stringify(json), 80)} is not a SQL value.`, {
    hint: 'Use a string, number, boolean, null, {"$int":"64-bit digits"}, {"$blob":"hex"} or {"$real":"Infinity"}.',
  });
}
