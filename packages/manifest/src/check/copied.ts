// A listing is often copied from a README, whose config is one person's, with samples in it.
import type { PlacedInput } from '../inputs.ts';
import { broken, type Problem } from '../problems.ts';
import { looksSecret } from '../secrets.ts';
import type { Package } from '../server-json.ts';
import type { Sound } from './shape.ts';

const SAMPLES = [
  /(^|[=:/\s])<[\w ./-]+>/,
  /(^|[\s/\\=])your[_ -]?(name|user|api|token|key|project)/i,
  /(^|[\s/\\=])your[_-][a-z]/i,
  /[/\\]path[/\\]to[/\\]/i,
  /(^|=)(\/Users\/|[A-Z]:[/\\]Users[/\\]|\/home\/(user|username|me|you)\b)(?!\{|Shared|Public)/,
];
/** As a default, this tells what the server does. As a value, no shell is there to expand it. */
const FROM_HOME = /^(~|\$HOME)\//;

/** Whether a text has a login, a bearer token or a key in its query that is no `{variable}`. */
function holdsSecret(text: string): boolean {
  const parameters = [...text.matchAll(/[?&]([\w-]+)=[^{&]/g)];
  return (
    /:\/\/[^/\s:@]*:[^/\s@{]+@|\bBearer [^\s{$]/.test(text) ||
    parameters.some(([, name = '']) => looksSecret(name))
  );
}

const isSample = (text: string): boolean => SAMPLES.some((sample) => sample.test(text));

/** Everyone gets a `value` or a `default` as it is written. */
export function checkShared(input: PlacedInput['input'], at: string): Problem[] {
  const hint = input.type === 'positional' ? '"valueHint", ' : '';
  return (['value', 'default'] as const).flatMap((key) => {
    const text = input[key] ?? '';
    const ask = `To ask each person, replace "${key}" with ${hint}"placeholder"`;
    return broken(
      holdsSecret(text)
        ? [
            true,
            `${at}.${key}`,
            `It holds a secret or a sample of one, and a listing is public. ${ask} and "isSecret": true`,
          ]
        : [
            isSample(text) || (key === 'value' && FROM_HOME.test(text)),
            `${at}.${key}`,
            `This looks like a sample, or one person's path. ${ask} and, if it is needed, "isRequired": true`,
          ],
    );
  });
}

export function checkSharedUrl(url: string, at: string): Problem[] {
  return broken([
    holdsSecret(url) || isSample(url),
    at,
    'Everyone would get this sample or secret. Write a {variable} in its place, and add it to "variables"',
  ]);
}

/** A README's `args` begin with npx's own, which the snippet has already. */
export function checkRunnerWords(entry: Sound<Package>, at: string): Problem[] {
  // With `--package`, the first argument is the command, which may have the package's name.
  if (entry.registryType !== 'npm' || entry.runtimeArguments?.length) return [];
  const words = (entry.packageArguments ?? []).map(
    (argument) => (argument?.type === 'named' ? argument.name : argument?.value) ?? '',
  );
  const index = words.findIndex((word) => !/^(npx|-y|--yes)$/.test(word));
  return broken([
    index >= 0 && words[index]?.replace(/(?<=.)@[^@]*$/, '') === entry.identifier,
    `${at}.packageArguments[${index}]`,
    "The server would get its own package's name. List only the arguments that come after it",
  ]);
}
