import { isName, MASK, maskValue } from './values.ts';

/** Texts that are known to be public, such as a listing's own. */
export type Known = ReadonlySet<string>;

/** What the next word that is no flag stands for. */
type Role = 'program' | 'package' | 'argument';

/** These start the program that follows them. */
const WRAPPER = /^(env|exec|export|sudo|wsl|cmd|(ba|z|da)?sh|pwsh|powershell)$/;
/** These fetch and start the package, image or module that follows them. */
const RUNNER = /^(npx|bunx|npm|pnpm|yarn|bun|deno|uvx?|pipx|dnx|go|docker|podman|python[\d.]*|py)$/;
const RUNNER_VERB = /^(run|exec|dlx|x|tool)$/;
/** Flags of those programs. After any other, it is not known which word is its value and which the package. */
const SWITCH =
  /^(-[yiqtlcm]|-it|-[il]c|\/[cd]|\/v:on|-Command|--(yes|rm|init|interactive|quiet|silent|read-only|package|from)?)$/;
const WITH_VALUE =
  /^(-[evpuw]|--(env|env-file|volume|mount|publish|name|network|platform|pull|user|workdir|python|with|directory|project))$/;

const SHORT_FLAG = /^(-[A-Za-z]|-it|-[il]c|-jar|-cp|-Command|\/[cd]|\/v:on|--)$/;
const PACKAGE =
  /^(npm:|jsr:)?@?\w[\w./-]*(\[[\w,-]+\])?((@|==)([\d^~v][\w.+-]*|latest|next)|:[\w.-]+)?(@sha256:[a-f\d]{64})?$/;
const SCOPED_PACKAGE = /^@[a-z][a-z\d-]*\/[a-z][a-z\d.-]*(@(\d[\w.-]*|latest))?$/;
const TAKES_NUMBER = /(^|[_-])(port|timeout|limit|python|max[\w-]*)([_-](ms|secs?|seconds))?$/i;
const TAKES_HOST = /(^|[_-])host(name)?$/i;
/** A shell's word, with its quotes, or an operator. A quote that is never closed takes the rest. */
const SHELL_TOKEN = /&&|\|\||[;|]|(?:[^\s"'\\;|]|\\.?|"(?:[^"\\]|\\.?)*"?|'[^']*'?)+/gs;

/** What may be shown of the value of a flag, a variable or a setting. */
export function maskSetting(name: string, value: string): string {
  if (TAKES_NUMBER.test(name) && /^[\d.]{1,10}$/.test(value)) return value;
  if (TAKES_HOST.test(name) && /^[a-z\d-]+(\.[a-z\d-]+)+(:\d+)?$/.test(value)) return value;
  return maskValue(value);
}

/** What may be shown of each word of a command, given with its program first. */
export function maskCommand(words: string[], known?: Known): string[] {
  let role: Role = 'program';
  return words.map((word, index) => {
    const previous = words[index - 1] ?? '';
    let shown: string;
    if (role === 'argument' || WITH_VALUE.test(previous)) shown = maskArgument(word, previous);
    else if (role === 'package' && PACKAGE.test(/^--(?:package|from)=(.*)/s.exec(word)?.[1] ?? ''))
      shown = word;
    else if (word.startsWith('-') || SWITCH.test(word)) {
      const [flag = '', value] = word.split('=');
      if (value === undefined && !SWITCH.test(flag) && !WITH_VALUE.test(flag)) role = 'argument';
      shown = maskArgument(word, previous);
    } else if (role === 'program') [shown, role] = maskProgram(word, previous);
    else {
      if (!RUNNER_VERB.test(word)) role = 'argument';
      shown = PACKAGE.test(word) ? word : maskValue(word);
    }
    return known?.has(word) ? word : shown;
  });
}

function maskProgram(word: string, previous: string): [shown: string, next: Role] {
  const name = word.replace(/^.*[\\/]|\.(exe|cmd)$/gi, '');
  const isPlain = /^[\w.:~+@\\/-]+$/.test(word) && !/:(?![\\/][^\\/])/.test(word);
  if (isPlain || maskValue(word) === word) {
    const next = WRAPPER.test(name) ? 'program' : RUNNER.test(name) ? 'package' : 'argument';
    return [!previous || next !== 'argument' || isName(word) ? word : maskValue(word), next];
  }
  const isScript = /\s/.test(word) && /^(-[il]?c|\/c|-Command)$/.test(previous);
  if (/^\w+=/.test(word) && !isScript) return [maskArgument(word, '--env'), 'program'];
  return [
    isScript || (!previous && /\s/.test(word)) ? maskScript(word) : maskValue(word),
    'argument',
  ];
}

/** A line for a shell, as in `sh -c`. */
function maskScript(script: string): string {
  const commands: string[][] = [[]];
  const operators: string[] = [];
  for (const [token] of script.matchAll(SHELL_TOKEN)) {
    if (/^(&&|\|\||[;|])$/.test(token)) {
      operators.push(token);
      commands.push([]);
    } else commands.at(-1)?.push(token);
  }
  return commands
    .flatMap((tokens, index) => {
      const words = tokens.map((token) => token.replace(/^(["'])(.*)\1$/s, '$2'));
      // What follows a `;` may be the rest of a password, so there only a familiar program is named.
      const isFamiliar = [WRAPPER, RUNNER, /^(cd|source|node|curl|wget)$/].some((name) =>
        name.test(words.find((word) => !/^[A-Z_]+=/.test(word)) ?? ''),
      );
      const shown =
        words[0] === script
          ? [MASK]
          : index === 0 || isFamiliar
            ? maskCommand(words)
            : words.map((word, at) => maskArgument(word, words[at - 1] ?? ''));
      return [...shown, ...operators.slice(index, index + 1)];
    })
    .join(' ');
}

function maskArgument(word: string, previous: string): string {
  if (SHORT_FLAG.test(word) || SCOPED_PACKAGE.test(word)) return word;
  const [, flag, value] = /^--([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
  if (flag && isName(flag))
    return value === undefined ? word : `--${flag}=${maskArgument(value, `--${flag}`)}`;

  const pair = /^(-e|--env)$/.test(previous)
    ? /^([A-Z_][A-Z\d_]*)(?:(=)(.+))?$/s
    : /^(-H|--header)$/.test(previous)
      ? /^([\w-]+)(: ?)(.+)$/s
      : undefined;
  const [, name = '', joint = '', rest = ''] = pair?.exec(word) ?? [];
  if (isName(name)) return name + joint + maskSetting(name, rest);
  return maskSetting(previous, word);
}
