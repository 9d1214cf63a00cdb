import { inputsOf } from '../inputs.ts';
import { broken, type Problem } from '../problems.ts';
import type { Package, Remote } from '../server-json.ts';
import { checkRunnerWords, checkSharedUrl } from './copied.ts';
import { checkInputs, checkTemplate, variablesIn } from './inputs.ts';
import type { Sound } from './shape.ts';
import { checkPin } from './versions.ts';

export function checkPackage(entry: Sound<Package>, at: string, version?: string): Problem[] {
  const inputs = inputsOf(entry as Package);
  const named = new Set(
    inputs.flatMap(({ input }) => [
      input.name?.replace(/^-+/, ''),
      input.valueHint,
      ...Object.keys(input.variables ?? {}),
    ]),
  );
  const url = entry.transport?.url as string | undefined;
  return [
    ...broken([entry.identifier?.trim() === '', `${at}.identifier`, "Give the package's name"]),
    ...checkPin(entry, at, version),
    ...variablesIn(url)
      .filter((name) => !named.has(name))
      .map((name) => ({
        field: `${at}.transport.url`,
        message: `{${name}} is not declared. Add an argument or variable of that name`,
      })),
    ...checkRunnerWords(entry, at),
    ...checkInputs(inputs, at),
  ];
}

export function checkRemote(remote: Sound<Remote>, at: string): Problem[] {
  const { url, variables } = remote as Partial<Remote>;
  return [
    ...broken([url?.startsWith('https://') === false, `${at}.url`, 'Use https']),
    ...checkSharedUrl(url ?? '', `${at}.url`),
    ...checkTemplate(url, variables, at, 'url'),
    ...checkInputs(inputsOf(remote as Remote), at),
  ];
}
