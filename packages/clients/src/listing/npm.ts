import { isExactOnNpm, type Package } from '@toolyard/manifest';
import { wordOf } from './inputs.ts';
import { fixed, isOwnCommand, namesPackage, pinOf, type Run, refuseFlag } from './runner.ts';

/** npx's own flags, and Docker's, which some listings give it by mistake. */
const NOT_FOR_THE_SERVER =
  /^(-c|-p|-e|--(call|package|registry|node-options|script-shell|userconfig|rm))(=|$)/;

export function runNpm(entry: Package): Run {
  const { identifier, runtimeHint, runtimeArguments = [] } = entry;
  const pin = pinOf(entry);
  const spec = `${identifier}@${pin ?? 'latest'}`;
  const isBun = runtimeHint === 'bun' || runtimeHint === 'bunx';
  const command = isBun ? 'bunx' : 'npx';

  let rest = runtimeArguments.filter((argument) => !/^(-y|--yes)$/.test(wordOf(argument) ?? ''));
  let start = [spec];
  const [first, second] = rest;
  const [word, chosen] = [wordOf(first), wordOf(second)];
  if (first?.type === 'named' && /^(-p|--package)$/.test(word ?? '')) {
    if (!namesPackage(first.value, identifier) || !isOwnCommand(chosen, identifier)) {
      refuseFlag('--package', command);
    }
    start = ['--package', spec, chosen];
    rest = rest.slice(2);
  }
  // What is left was meant for the server, so it goes after the package.
  rest = rest.filter((argument) => !namesPackage(wordOf(argument), identifier));
  const stray = rest.map(wordOf).find((flag) => NOT_FOR_THE_SERVER.test(flag ?? ''));
  if (stray) refuseFlag(stray, command);

  return {
    command,
    words: () => fixed(...(isBun ? [] : ['-y']), ...start),
    serverArguments: rest,
    isPinned: isExactOnNpm(pin),
    needs: isBun ? 'Bun' : 'Node.js',
  };
}
