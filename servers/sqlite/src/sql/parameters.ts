import { plural, ToolError } from '@toolyard/kit';
import type { Statement } from './split.ts';
import { parseValue, type Value } from './values.ts';

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(\.\d+)?([eE][+-]?\d+)?/g;

/** The values for a script's parameters. A list is used up in order, statement after statement. */
export class Parameters {
  readonly #list: Value[] = [];
  readonly #named = new Map<string, Value>();
  #used = 0;

  /** Takes a JSON array or object, as text or as it is. */
  constructor(given: unknown) {
    const json = typeof given === 'string' ? parseExactly(given) : (given ?? []);
    if (Array.isArray(json)) this.#list = json.map(parseValue);
    else if (typeof json === 'object' && json) {
      for (const [name, value] of Object.entries(json))
        this.#named.set(name.replace(/^[:@$?]/, ''), parseValue(value));
    } else throw new ToolError('params must be a JSON array, or an object of named values.');
  }

  /** The arguments for better-sqlite3, which takes `?1` and `$1` as names. */
  for({ parameters }: Statement): unknown[] {
    if (parameters.length === 0) return [];
    const anonymous: Value[] = [];
    const named: Record<string, Value> = {};
    for (const parameter of parameters) {
      const name = parameter.slice(1);
      const isNumbered = /^\d+$/.test(name) && !this.#named.has(name);
      const position = name === '' ? this.#used + 1 : isNumbered ? Number(name) : 0;
      const value = position > 0 ? this.#list[position - 1] : this.#named.get(name);
      if (value === undefined) {
        const wanted =
          position > 0
            ? `an array with at least ${plural(position, 'value')}`
            : `an object with "${name}"`;
        throw new ToolError(`The parameter ${parameter} has no value.`, {
          hint: `Pass params as ${wanted}.`,
        });
      }
      this.#used = Math.max(this.#used, position);
      if (name === '') anonymous.push(value);
      else named[name] = value;
    }
    return [anonymous, named];
  }

  /** A value left over often means a forgotten WHERE. */
  assertAllUsed(): void {
    if (this.#used >= this.#list.length) return;
    throw new ToolError(
      `params has ${plural(this.#list.length, 'value')}, and the query takes ${this.#used}.`,
    );
  }
}

/** In text, every digit is still there, and 5.0 still differs from 5. */
function parseExactly(text: string): unknown {
  const tagged = text.replace(STRING_OR_NUMBER, (token, fraction, exponent) =>
    token.startsWith('"') ? token : `{"${fraction || exponent ? '$real' : '$int'}":"${token}"}`,
  );
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(tagged) : text.trim() || [];
  } catch {
    throw new ToolError('params is not valid JSON.', {
      hint: 'Write it like [1, "text"] or {"name": 1}.',
    });
  }
}
