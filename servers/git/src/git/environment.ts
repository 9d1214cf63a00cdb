/** Inherited from a hook or a shell, these would point git at another repository, or change its output. */
const UNWANTED =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|PREFIX|EXTERNAL_DIFF|DIFF_OPTS|\w+_PATHSPECS|TRACE\w*)$/;

const UNATTENDED = {
  GIT_EDITOR: ':',
  GIT_SEQUENCE_EDITOR: ':',
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
  // English messages. LC_ALL=C would also stop -i from working beyond ASCII.
  LANGUAGE: 'en',
};

export function gitEnvironment(allowRemote: boolean): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !UNWANTED.test(name));
  // A partial clone fetches what it lacks, in the middle of any command.
  const offline = allowRemote ? {} : { GIT_ALLOW_PROTOCOL: 'none' };
  return { ...Object.fromEntries(inherited), ...UNATTENDED, ...offline };
}

export function configured(settings: string[]): string[] {
  return settings.flatMap((setting) => ['-c', setting]);
}

/** For writes, which should behave as the user's git does. */
export const WRITE_FLAGS: string[] = [
  '--no-pager',
  ...configured([
    'core.quotePath=false',
    'color.ui=false',
    // Otherwise a commit that fails prints the diff, credential files included.
    'commit.verbose=false',
    // A step saves nothing of what is inside a submodule.
    'submodule.recurse=false',
  ]),
];

/** For reads: no lock, no command that the configuration names, and the same output for everyone. */
export const READ_FLAGS: string[] = [
  ...WRITE_FLAGS,
  '--no-optional-locks',
  ...configured([
    'core.fsmonitor=',
    'log.showSignature=false',
    // Otherwise diff rewrites the index, whatever --no-optional-locks says.
    'diff.autoRefreshIndex=false',
    'advice.statusHints=false',

    'core.abbrev=auto',
    'diff.orderFile=/dev/null',
    'diff.relative=false',
    'diff.suppressBlankEmpty=false',
    'diff.algorithm=myers',
    'diff.indentHeuristic=true',
    'diff.renames=true',
    'i18n.logOutputEncoding=UTF-8',
    'log.decorate=false',
    'log.follow=false',
    'log.showRoot=true',
    'mailmap.file=',
    'color.status=false',
    'status.displayCommentPrefix=false',
    'status.submoduleSummary=false',
  ]),
];

/** For every command that compares content. */
export const DIFF_FLAGS: string[] = [
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--src-prefix=a/',
  '--dst-prefix=b/',
  '--submodule=short',
  '--inter-hunk-context=0',
];
