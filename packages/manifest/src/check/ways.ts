import { inputsOf, type PlacedInput } from '../inputs.ts';
import { fieldOf, type Problem } from '../problems.ts';
import { looksSecret } from '../secrets.ts';
import type { Package, Remote } from '../server-json.ts';

const EXACT_VERSION = /^v?\d+(\.\d+)+([.+-]?[\w.+-]*)?$/;

export const isExactVersion = (version = ''): boolean =>
  EXACT_VERSION.test(version) && !/\.x(\.|$)/i.test(version);

const variablesIn = (template = ''): string[] =>
  [...template.matchAll(/\{([\w.-]+)\}/g)].map(([, name = '']) => name);

export function checkPackage(entry: Package, at: string): Problem[] {
  const { transport } = entry;
  const inputs = inputsOf(entry);
  const named = inputs.flatMap(({ input }) => [
    input.name?.replace(/^-+/, ''),
    input.valueHint,
    ...Object.keys(input.variables ?? {}),
  ]);
  const unnamed = variablesIn(transport.type === 'stdio' ? '' : transport.url).filter(
    (name) => !named.includes(name),
  );
  return [
    ...pinProblems(entry, at),
    ...unnamed.map((name) => ({
      field: `${at}.transport.url`,
      message: `{${name}} is not declared. Add an argument or variable of that name`,
    })),
    ...inputs.flatMap((input) => checkInput(input, at)),
  ];
}

export function checkRemote(remote: Remote, at: string): Problem[] {
  const { url, variables } = remote;
  return [
    ...(url.startsWith('https://') ? [] : [{ field: `${at}.url`, message: 'Use https' }]),
    ...checkTemplate(url, variables, `${at}.url`),
    ...inputsOf(remote).flatMap((input) => checkInput(input, at)),
  ];
}

function pinProblems(
  { registryType, identifier, version, fileSha256 }: Package,
  at: string,
): Problem[] {
  const unless = (isPinned: boolean, field: string, message: string): Problem[] =>
    isPinned ? [] : [{ field: `${at}.${field}`, message }];
  if (registryType === 'mcpb')
    return unless(!!fileSha256, 'fileSha256', "Add the bundle's SHA-256, so that it cannot change");
  if (registryType !== 'oci')
    return unless(isExactVersion(version), 'version', 'Name one exact version, such as 1.2.3');
  const tag = /:([\w.-]+)$/.exec(identifier)?.[1] ?? version;
  return unless(
    !!tag && tag !== 'latest',
    'identifier',
    "End it with a version's tag or a digest, such as :1.2.3",
  );
}

function checkInput({ path, input }: PlacedInput, way: string): Problem[] {
  const at = `${way}.${fieldOf(path)}`;
  const { name = '', value, variables = {}, type, format = 'string' } = input;
  const problems = checkTemplate(value, variables, `${at}.value`);
  const report = (field: string, message: string): unknown =>
    problems.push({ field: `${at}.${field}`, message });
  if (type === 'named' && !name.startsWith('-'))
    report('name', `Write the flag with its dashes, as --${name}`);

  const isMarked = input.isSecret || Object.values(variables).some(({ isSecret }) => isSecret);
  const isSecret = isMarked || (format === 'string' && looksSecret(name));
  if (isSecret && !isMarked)
    report('isSecret', `${name} looks like a secret. Add "isSecret": true`);
  if (isSecret && value !== undefined && variablesIn(value).length === 0)
    report('value', 'A listing is public. Remove this secret, or write a {variable}');
  if (isSecret && input.default !== undefined)
    report('default', 'A listing is public. Remove this default, or make it a placeholder');
  return problems;
}

function checkTemplate(
  template: string | undefined,
  variables: Remote['variables'] = {},
  field: string,
): Problem[] {
  return variablesIn(template).flatMap((name) => {
    if (!Object.hasOwn(variables, name))
      return [{ field, message: `{${name}} is not declared. Add it to "variables" beside this` }];
    return looksSecret(name) && !variables[name]?.isSecret
      ? [{ field, message: `{${name}} looks like a secret. Give it "isSecret": true` }]
      : [];
  });
}
