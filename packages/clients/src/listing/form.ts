import { type Input, looksSecret } from '@toolyard/manifest';
import { Refusal } from '../refusal.ts';
import type { Text } from '../server.ts';

/** Something that a person can fill in. */
export interface Field {
  key: string;
  description: string;
  format: NonNullable<Input['format']>;
  isRequired: boolean;
  isRepeated: boolean;
  /** It is an argument with no flag, such as the folder to work in. */
  isOperand: boolean;
  /** For a secret: the variable that holds it. */
  secretVariable: string | undefined;
  default: string | undefined;
  placeholder: string | undefined;
  choices: string[] | undefined;
}

/** Answers, by the field's key. An empty answer turns an optional secret on, with no value. */
export type Values = Record<string, string | string[] | undefined>;

export interface Question extends Input {
  variables?: Record<string, Input> | undefined;
  isRepeated?: boolean | undefined;
  isOperand?: boolean;
  /** Leave the default out of the config, since the server applies it. */
  isDefaultImplied?: boolean;
}

/** Listings write `${name}` too, and often do not declare the variable. */
const VARIABLE = /\$?\{([\w.-]+)\}/;
/** A value that its author meant people to replace, or a shell to expand. */
const SAMPLE =
  /^<.*>$|(^|[\s/\\])your[_ -]?(name|user|api|token|key|project)|^(\/path\/to|~|\$\{HOME\})\//i;

/** Fills a listing's inputs from a person's answers, and notes each field that it meets. */
export class Form {
  readonly fields = new Map<string, Field>();
  /** Required fields with no answer. They show as `<key>`. */
  readonly missing = new Set<string>();
  /** Some answer is free text. Any such text may be a secret, whatever the listing calls it. */
  hasFreeText = false;
  readonly #values: Map<string, Values[string]>;
  readonly #variablePrefix: string;

  constructor(values: Values, variablePrefix = '') {
    this.#values = new Map(Object.entries(values));
    this.#variablePrefix = variablePrefix;
  }

  /** An input's texts: none if it is optional and unanswered, and several if it repeats. */
  fill(key: string, question: Question): Text[] {
    const { value, variables = {}, ...own } = question;
    if (value === undefined) return this.#ask(key, own);
    if (SAMPLE.test(value)) return this.#ask(key, { ...own, placeholder: value });

    const pieces = value.split(VARIABLE);
    const isWhole = pieces.length === 3 && pieces[0] === '' && pieces[2] === '';
    const answers = pieces.map((piece, index): Text[] => {
      if (index % 2 === 0) return [[piece]];
      const declared = Object.hasOwn(variables, piece) ? variables[piece] : undefined;
      const { description, isSecret, isRepeated } = own;
      return this.#ask(piece, {
        ...(isWhole ? own : { description, isRepeated }),
        isSecret: isSecret || (looksSecret(key) && !declared?.default),
        ...declared,
        isRequired: own.isRequired || declared?.isRequired,
        isDefaultImplied: false,
      });
    });
    if (answers.some((texts) => texts.length === 0)) return [];
    const length = Math.max(...answers.map((texts) => texts.length));
    return Array.from({ length }, (_, turn) =>
      answers.flatMap((texts) => texts[turn] ?? texts[0] ?? []).filter((part) => part !== ''),
    );
  }

  #ask(key: string, question: Question): Text[] {
    const field = this.#fieldFor(key, question);
    const answer = this.#values.get(key);
    const answers = [answer ?? []].flat().filter((text) => text !== '');
    for (const text of field.secretVariable ? [] : answers) assertFits(field, text);
    if (answers.length > 1 && !field.isRepeated) throw new Refusal(`${key} takes one value.`);

    if (field.secretVariable) {
      const secret = { variable: field.secretVariable, label: key, value: answers[0] };
      return field.isRequired || answer !== undefined ? [[secret]] : [];
    }
    this.hasFreeText ||= answers.length > 0 && !field.choices && field.format !== 'boolean';
    if (answers.length > 0) return answers.map((text) => [text]);
    if (field.default && (field.isRequired || !question.isDefaultImplied)) return [[field.default]];
    if (!field.isRequired) return [];
    this.missing.add(key);
    return [[`<${key}>`]];
  }

  #fieldFor(key: string, question: Question): Field {
    const known = this.fields.get(key);
    if (known) {
      known.isRequired ||= question.isRequired ?? false;
      return known;
    }
    const { format = 'string', choices } = question;
    const isSecret = question.isSecret || (format === 'string' && !choices && looksSecret(key));
    const isSample = SAMPLE.test(question.default ?? '');
    const field = {
      key,
      format,
      choices: choices?.length ? choices : undefined,
      description: question.description ?? '',
      isRequired: question.isRequired ?? false,
      isRepeated: question.isRepeated ?? false,
      isOperand: question.isOperand ?? false,
      secretVariable: isSecret ? variableName(this.#variablePrefix + key) : undefined,
      default: isSample || isSecret ? undefined : question.default,
      placeholder: question.placeholder ?? (isSample ? question.default : undefined),
    };
    this.fields.set(key, field);
    return field;
  }
}

export function variableName(text: string): string {
  if (/^[A-Za-z_]\w*$/.test(text) && text === text.toUpperCase()) return text;
  const name = text.replace(/([a-z])([A-Z])/g, '$1_$2').replace(/\W+/g, '_');
  return name.toUpperCase().replace(/^(?=\d|$)/, '_');
}

function assertFits({ key, format, choices }: Field, text: string): void {
  const allowed = choices ?? (format === 'boolean' ? ['true', 'false'] : undefined);
  if (allowed && !allowed.includes(text)) {
    throw new Refusal(`${key} must be one of: ${allowed.join(', ')}.`);
  }
  if (format === 'number' && !/^-?\d+(\.\d+)?$/.test(text)) {
    throw new Refusal(`${key} must be a number.`);
  }
}
