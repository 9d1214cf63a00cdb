import type { Field, Method, Values } from '@toolyard/clients';
import { type StackItem, shareable, travels } from '@toolyard/clients/team';

export const BUILD = 'build';

/** What a person chose for one server. */
export interface Choice extends Pick<StackItem, 'method' | 'name' | 'args'> {
  /** By the field's key. An empty text turns a secret on, and asks for any other field's answer. */
  typed: Record<string, string | undefined>;
}

export const NO_CHOICE: Choice = { typed: {} };

export const answerOf = ({ typed }: Choice, key: string): string | undefined =>
  Object.hasOwn(typed, key) ? typed[key] : undefined;

/** Fields that had an answer which did not come along. Left out, a folder or a project might widen access. */
export const unanswered = (fields: Field[], choice: Choice): string[] =>
  fields
    .filter(({ key, secretVariable }) => !secretVariable && answerOf(choice, key) === '')
    .map(({ key }) => key);

export function valuesOf(fields: Field[], choice: Choice): Values {
  return Object.fromEntries(
    fields.flatMap(({ key, isRepeated, secretVariable }) => {
      const text = answerOf(choice, key);
      if (text === undefined) return [];
      // A password may begin or end with a space.
      if (secretVariable) return [[key, [text]]];
      return [[key, (isRepeated ? text.split('\n') : [text]).map((line) => line.trim())]];
    }),
  );
}

/** An address with no login, path or query, where a secret could be. */
const HOST_ALONE = /^\s*[a-z][a-z\d+.-]*:\/\/[\w.-]+(:\d{1,5})?\/?\s*$/i;

/** Whether the browser may store an answer. A header, a login and JSON can each carry a secret that no listing marks. */
export function isKept(field: Field, text: string): boolean {
  const isHarmless = (line: string): boolean =>
    travels(field, line) || HOST_ALONE.test(line) || !/[:=@{]/.test(line);
  if (field.secretVariable) return false;
  return field.format === 'filepath'
    ? !/\/\/.*[@?]/.test(text)
    : text.split('\n').every(isHarmless);
}

export function choiceOf({ method, name, args, values = {}, ask = [] }: StackItem): Choice {
  const answers = Object.entries(values).map(([key, texts]) => [key, texts.join('\n')]);
  return {
    method,
    name,
    args,
    typed: Object.fromEntries([...ask.map((key) => [key, '']), ...answers]),
  };
}

/** What others may have of a choice. They are asked for each answer that stays behind. */
export function settingsOf(choice: Choice, method: Method | undefined): Omit<StackItem, 'listing'> {
  const fields = method?.fields ?? [];
  const { values = {}, ask: withheld = [] } = shareable(fields, valuesOf(fields, choice));
  const ask = [...withheld, ...unanswered(fields, choice)];
  // Settings belong to one method, and another client might otherwise take another.
  const isFixed = choice.method || choice.args || ask.length + Object.keys(values).length > 0;
  return {
    method: isFixed ? method?.id : undefined,
    name: choice.name,
    args: choice.args,
    values,
    ask,
  };
}
