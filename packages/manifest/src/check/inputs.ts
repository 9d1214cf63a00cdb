import type { PlacedInput } from '../inputs.ts';
import { broken, fieldOf, type Problem } from '../problems.ts';
import { looksSecret } from '../secrets.ts';
import type { Input } from '../server-json.ts';
import { checkShared } from './copied.ts';

export const variablesIn = (template = ''): string[] =>
  [...template.matchAll(/\{([\w.-]+)\}/g)].map(([, name = '']) => name);

/** Checks the arguments, variables and headers of the package or remote at `way`. */
export function checkInputs(inputs: PlacedInput[], way: string): Problem[] {
  const seen = new Set<string>();
  return inputs.flatMap(({ path, input }) => {
    const at = fieldOf(path, way);
    // A flag may be given twice. Headers ignore case, as variables do on Windows.
    const list = String(path.at(-2));
    const key = input.name && !list.endsWith('Arguments') && `${list} ${input.name.toLowerCase()}`;
    const isRepeat = !!key && seen.has(key);
    if (key) seen.add(key);
    return [
      ...broken([isRepeat, `${at}.name`, `${input.name} is declared twice. Keep one`]),
      ...checkInput(input, at),
    ];
  });
}

function checkInput(input: PlacedInput['input'], at: string): Problem[] {
  const { name, value, variables = {}, type, format = 'string' } = input;
  const isMarked = input.isSecret || Object.values(variables).some((part) => part?.isSecret);
  const isSecret = isMarked || (format === 'string' && looksSecret(name ?? ''));
  const problems = [
    ...checkTemplate(value, variables, at, 'value'),
    ...broken(
      [name?.trim() === '', `${at}.name`, 'It is empty. Fill it in'],
      [
        type === 'named' && !!name && !name.startsWith('-'),
        `${at}.name`,
        `Write the flag with its dashes, as --${name}`,
      ],
      [
        isSecret && !isMarked,
        `${at}.isSecret`,
        `${name} looks like a secret. Add "isSecret": true`,
      ],
      [
        !isSecret && mayHoldLogin(input),
        `${at}.isSecret`,
        'Such an address often holds a password. Add "isSecret": true, or false if it never does',
      ],
      [
        isSecret && value !== undefined && variablesIn(value).length === 0,
        `${at}.value`,
        'A listing is public. Remove this secret, or write a {variable}',
      ],
    ),
    ...checkOneWord(input, at),
    ...checkPresets({ ...input, isSecret }, at),
  ];
  const isNew = ({ field }: Problem): boolean => !problems.some((other) => other.field === field);
  return [...problems, ...checkShared(input, at).filter(isNew)];
}

/** An address that a person gives, whose author has not said whether it is secret. */
function mayHoldLogin(input: PlacedInput['input']): boolean {
  const { name = input.valueHint ?? '', description = '' } = input;
  if (input.isSecret !== undefined || input.value !== undefined) return false;
  if (!/(ur[il]|dsn)$/i.test(name)) return false;
  return (
    /(dsn|(database|db|postgres(ql)?|mysql|mongo|redis).?ur[il])$/i.test(name) ||
    /password|connection string/i.test(description)
  );
}

/** No shell splits an argument, so `--port 80` would reach the server as one unknown flag. */
function checkOneWord(input: PlacedInput['input'], at: string): Problem[] {
  if (!input.type) return [];
  const key = input.type === 'named' ? 'name' : input.value === undefined ? 'default' : 'value';
  const flag = /^(--?\w[\w.-]*)\s/.exec(input[key] ?? '')?.[1];
  const isCommand = key === 'value' && /^[a-z][a-z-]*( +[a-z-][\w=-]*)+$/.test(input.value ?? '');
  return broken(
    [
      flag !== undefined,
      `${at}.${key}`,
      `The server would get this as one word. Write { "type": "named", "name": "${flag}" }, with any value under "value"`,
    ],
    [isCommand, `${at}.value`, 'The server would get this as one word. Make each an argument'],
  );
}

/** Checks the `{variables}` in one key of the object at `at`, and their declarations beside it. */
export function checkTemplate(
  template: string | undefined,
  variables: Record<string, Input | undefined> = {},
  at: string,
  key: string,
): Problem[] {
  const field = `${at}.${key}`;
  return [
    ...[...new Set(variablesIn(template))].flatMap((name) =>
      broken(
        Object.hasOwn(variables, name)
          ? [
              looksSecret(name) && !variables[name]?.isSecret,
              field,
              `{${name}} looks like a secret. Give it "isSecret": true`,
            ]
          : [true, field, `{${name}} is not declared. Add it to "variables" beside this`],
      ),
    ),
    ...Object.entries(variables).flatMap(([name, input = {}]) =>
      checkPresets(input, fieldOf(['variables', name], at)),
    ),
  ];
}

/** A listing's own value or default must be one that a person could have given. */
function checkPresets(input: Input, at: string): Problem[] {
  const { format, isSecret } = input;
  const choices = input.choices ?? (format === 'boolean' ? ['true', 'false'] : []);
  if (isSecret && input.default !== undefined) {
    const message = 'A listing is public. Remove this default, or make it a placeholder';
    return [{ field: `${at}.default`, message }];
  }
  return (['default', 'value'] as const).flatMap((key) => {
    const preset = input[key];
    if (preset === undefined || variablesIn(preset).length > 0) return [];
    return broken(
      choices.length > 0
        ? [!choices.includes(preset), `${at}.${key}`, `Choose from: ${choices.join(', ')}`]
        : [
            format === 'number' && !/^-?\d+(\.\d+)?$/.test(preset),
            `${at}.${key}`,
            'Its format is number. Write a number in quotes, or change the format',
          ],
    );
  });
}
