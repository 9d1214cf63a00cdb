// An entry in no client's words, from which any client's can be written.
import { homedir } from 'node:os';
import { sep } from 'node:path';
import {
  type Configured,
  isSecretSetting,
  mapValues,
  type Server,
  type Text,
} from '@toolyard/clients';
import type { Installed } from '../configs/read.ts';
import { groupsOf } from '../launch/groups.ts';
import { withLineSplit } from '../launch/line.ts';
import { packageIn, wordsOf } from '../launch/package.ts';
import { TAKES_SCRIPT } from '../launch/tokens.ts';
import { holdsSecret } from '../masking/guess.ts';
import { secretPartsOf } from './secret-parts.ts';

export const SCHEME = /^(Bearer|Basic|Token) /;
export const WORKSPACE = `\${workspaceFolder}`;

export interface Neutral {
  /** A secret that the entry holds has its `value`, and one that it refers to has none. */
  server: Server;
  /** References that only its own client can fill in. */
  untranslatable: string[];
  /** Values that are taken for secrets by their form alone. */
  guesses: string[];
}

interface Span {
  start: number;
  end: number;
  part: Text[number];
}

/** A value with each span's part in its place. */
function spliced(value: string, spans: Span[]): Text {
  const sorted = spans.toSorted((a, b) => a.start - b.start);
  return [
    ...sorted.flatMap(({ start, part }, at) => [
      value.slice(sorted[at - 1]?.end ?? 0, start),
      part,
    ]),
    value.slice(sorted.at(-1)?.end ?? 0),
  ].filter(Boolean);
}

export const variableFor = (text: string): string =>
  text.replace(/^\W+/, '').replace(/\W+/g, '_').toUpperCase();

/** `keepsValuesWhole` is for a client that cannot refer to a part of a value. */
export function neutralOf(
  { name, place, configured }: Installed,
  keepsValuesWhole = false,
): Neutral {
  const guesses: string[] = [];
  const untranslatable: string[] = [];
  const constants = new Map([
    ['workspaceFolder', WORKSPACE],
    ['pathSeparator', sep],
    ['/', sep],
    ...(place.scope === 'user' ? ['userHome', 'HOME', 'USERPROFILE'] : []).map(
      (key) => [key, homedir()] as const,
    ),
  ]);
  const reference = (variable: string): Text[number] => ({ variable, label: variable });

  const ownVariable = (key: string): string =>
    variableFor(`${/^\d/.test(name) ? 'mcp_' : ''}${name}_${key.replace(/^-+/, '')}`);
  const uses = new Map<string, number>();
  /** Two addresses of one entry have two passwords. */
  const unusedVariable = (key: string): string => {
    const variable = ownVariable(key);
    const use = (uses.get(variable) ?? 0) + 1;
    uses.set(variable, use);
    return use === 1 ? variable : `${variable}_${use}`;
  };

  const referencesIn = (value: string, key = ''): Span[] =>
    [...(place.client.references ? value.matchAll(place.client.references) : [])].map((match) => {
      const { name: wanted = '', fallback } = match.groups ?? {};
      const prompt = /^input:(.+)/.exec(wanted)?.[1];
      const isOwn = fallback !== undefined || /\W|^workspace[A-Z]|^$/.test(wanted);
      if (isOwn && !prompt && !constants.has(wanted))
        untranslatable.push(fallback === undefined ? wanted : `a default for ${wanted}`);
      // A prompt's answer has no variable, so it gets a new one.
      const part = prompt
        ? {
            variable: variableFor(match[0] === value && /^[A-Z_\d]+$/.test(key) ? key : prompt),
            label: prompt,
            value: '',
          }
        : (constants.get(wanted) ?? reference(wanted));
      return { start: match.index, end: match.index + match[0].length, part };
    });

  /** `key` names the variable, flag or header that has this value. */
  const textOf = (value: string, key = ''): Text => {
    const spans = referencesIn(value, key);
    const parts = secretPartsOf(key, value);
    if (spans.length === 0 && key !== '') {
      // A value with a secret somewhere in it, such as JSON, is a secret as a whole.
      const isSure = isSecretSetting(key, value) || hasSecretWithin(value);
      const isWhole = parts.some(({ start }) => start === 0 || keepsValuesWhole);
      if (!isSure && isWhole) guesses.push(value);
      if (isSure || isWhole) {
        const scheme = SCHEME.exec(value)?.[0] ?? '';
        const variable = /^[A-Z_\d]+$/.test(key) ? key : unusedVariable(key);
        return [scheme, { variable, label: key, value: value.slice(scheme.length) }].filter(
          Boolean,
        );
      }
    }
    for (const { start, end, label, isGuess } of parts) {
      if (spans.some((span) => span.start < end && start < span.end)) continue;
      const secret = value.slice(start, end);
      if (isGuess) guesses.push(secret);
      const [variable, where] =
        start === 0 ? [label, 'an argument'] : [`url_${label}`, 'an address'];
      const part = {
        variable: unusedVariable(variable),
        label: `the ${label} in ${where}`,
        value: secret,
      };
      spans.push({ start, end, part });
    }
    return spliced(value, spans);
  };

  const split = withLineSplit(configured) ?? configured;
  const {
    command,
    args,
    env,
    url = '',
    transport = 'http',
    headers,
    forwarded = [],
    forwardedHeaders = {},
  } = unbridged(split) ?? split;
  if (command === undefined) {
    const passed = Object.entries(forwardedHeaders).map(([header, { prefix, variable }]) => [
      header,
      [prefix, reference(variable)].filter(Boolean),
    ]);
    const all = { ...mapValues(headers, textOf), ...Object.fromEntries(passed) };
    return {
      server: { kind: 'remote', name, transport, url: textOf(url), headers: all },
      untranslatable,
      guesses,
    };
  }
  const program = spliced(command, referencesIn(command));
  if (program.some((part) => typeof part !== 'string'))
    untranslatable.push('a variable in the command');
  const words = args.map((word, at): Text => {
    const { start, key } = settingIn(word, args[at - 1] ?? '');
    return [start, ...textOf(word.slice(start.length), key)].filter(Boolean);
  });
  const passed = Object.fromEntries(forwarded.map((key) => [key, [reference(key)]]));
  return {
    server: {
      kind: 'local',
      name,
      command: program.join(''),
      args: words,
      env: { ...mapValues(env, textOf), ...passed },
    },
    untranslatable,
    guesses,
  };
}

/** Leaves out addresses, of which only a part is secret. */
export const hasSecretWithin = (text: string): boolean =>
  holdsSecret(text.replace(/:\/\/[^\s"']*/g, ''));

/** The name of the setting that an argument gives, if that is sure, and the text before its value. */
function settingIn(word: string, before: string): { start: string; key: string } {
  const none = { start: '', key: '' };
  if (TAKES_SCRIPT.test(before)) return none;
  const pair = /header|^-H$/i.test(before) ? /^([\w-]+)(?:: ?|=)(?=.)/ : /^([\w-]+)=(?=.)/;
  const [start, key = ''] = pair.exec(word) ?? [];
  if (!start)
    return before.startsWith('-') && !word.startsWith('-') ? { start: '', key: before } : none;
  // With a space in it, `KEY=value more` may be a command for some shell.
  const isSure = !/\s/.test(word) || word.startsWith('-') || /header|^(-[eH]|--env)$/i.test(before);
  return isSure ? { start, key } : none;
}

/** The address behind the `mcp-remote` bridge, where the bridge is told nothing that a client cannot be. */
function unbridged(configured: Configured): Configured | undefined {
  const launched = packageIn(wordsOf(configured));
  if (launched?.name !== 'mcp-remote') return undefined;
  const [url = '', ...rest] = launched.args.map(({ text }) => text);
  const groups = groupsOf(rest, (flag) => flag === '--allow-http');
  const unused = new Set(Object.keys(configured.env));
  const headers = groups.flatMap(({ flag, value = '' }) => {
    const [, header, text = ''] = (flag === '--header' && /^([\w-]+):\s*(.*)$/s.exec(value)) || [];
    const fill = (whole: string, key: string): string => {
      unused.delete(key);
      return configured.env[key] ?? whole;
    };
    return header ? [[header, text.replace(/\$\{(\w+)\}/g, fill)]] : [];
  });
  const isPlain = groups.every(({ flag = '' }) => /^--(header|transport|allow-http)$/.test(flag));
  if (!isPlain || unused.size > 0 || !/^https?:/.test(url)) return undefined;
  const told = groups.find(({ flag }) => flag === '--transport')?.value;
  const transport = (told ? told.startsWith('sse') : /\/sse\/?(\?|$)/.test(url)) ? 'sse' : 'http';
  return {
    isEnabled: true,
    args: [],
    env: {},
    url,
    transport,
    headers: Object.fromEntries(headers),
  };
}
