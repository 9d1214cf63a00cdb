import { History } from '@toolyard/history';
import type { CallContext, Host, OptionValues } from '@toolyard/kit';
import { AnswerCache } from './history/answer-cache.ts';
import type { options } from './options.ts';
import { Scope } from './repository/scope.ts';
import type { GitDetail } from './steps/step.ts';

export interface Dependencies {
  scope: Scope;
  cache: AnswerCache;
  history: History<GitDetail>;
  allowRemote: boolean;
}

export type Context = Dependencies & CallContext;

export function open(settings: OptionValues<typeof options>, host: Host): Dependencies {
  const { allowRemote, allowCredentials, verbose } = settings;
  const scope = new Scope(settings.repository, {
    allowRemote,
    allowCredentials,
    // Only the subcommand: the rest may be the user's text.
    onCommand: (command) => host.log(verbose ? 'info' : 'debug', 'git', { command }),
  });
  if (settings.repository.length === 0) host.followRoots((folders) => scope.useRoots(folders));
  return { scope, cache: new AnswerCache(), history: new History('git', settings), allowRemote };
}
