// A server that fails often prints what it was given, or a part of it.
import { unescape as percentDecoded } from 'node:querystring';
import { looksSecret } from '@toolyard/manifest';
import type { Address, Launch } from '@toolyard/probe';
import { terminal } from '../terminal.ts';
import { maskCommand, maskSetting } from './command.ts';
import { maskLikelySecrets } from './guess.ts';
import { MASK } from './values.ts';

/** Hiding shorter texts would garble every message. */
const SHORTEST = 4;
/** Any run this long of a secret is hidden, since a server may cut it short or wrap it. */
const RUN = 8;
const SEPARATORS = /[\s"'`:;,=&?@#|/\\(){}[\]<>]+/;

/** A way to start or reach a server. `env` has `configured`, and perhaps all of the shell's variables. */
export type Target = (Launch | Address) & { configured?: string[] };

/** Hides, in what a server says, each part of its configuration that the CLI would not show itself. */
export function maskEchoes(text: string, target: Target, shortest = SHORTEST): string {
  if (terminal.showsSecrets) return text;
  const isHidden = new Uint8Array(text.length);
  for (const part of new Set(hiddenPartsOf(target))) {
    if (part.length < shortest) continue;
    for (let at = text.indexOf(part); at !== -1; at = text.indexOf(part, at + 1))
      isHidden.fill(1, at, at + part.length);
  }
  const masked = text.replace(/[\s\S]/g, (character, at: number) =>
    !isHidden[at] ? character : isHidden[at - 1] ? '' : MASK,
  );
  // A server may also have secrets from elsewhere, of which only the look can tell.
  return maskLikelySecrets(masked);
}

function hiddenPartsOf(target: Target): string[] {
  const ofSetting = ([name, value]: [string, string]): string[] =>
    partsOf(value, maskSetting(name, value));
  if ('url' in target)
    return Object.entries({ ...target.headers, url: target.url }).flatMap(ofSetting);

  const { command, args = [], env = {}, cwd = '', configured } = target;
  const words = [command, ...args];
  const variables = Object.entries(env).filter(
    ([name]) => !configured || configured.includes(name) || looksSecret(name),
  );
  return [
    ...maskCommand(words).flatMap((shown, index) => {
      const word = words[index] as string;
      const isCode = /^(-[ec]|--eval)$/.test(words[index - 1] ?? '') && /\.\w+\(.*\)/s.test(word);
      return partsOf(word, shown, isCode);
    }),
    ...[...variables, ['cwd', cwd] as [string, string]].flatMap(ofSetting),
  ];
}

/** The forms in which the hidden part of a value may come back. */
function partsOf(value: string, shown: string, isCode = false): string[] {
  if (value === shown) return [];
  const hidden = value.slice(Math.max(0, shown.indexOf(MASK)));
  // Also as in `-pSECRET` without its flag, and with an address's escapes undone.
  const forms = [...new Set([hidden, hidden.replace(/^-\w/, ''), percentDecoded(hidden)])];
  const pieces = forms.flatMap((form) => form.split(SEPARATORS));
  // The plain words of inline code are the server's own messages.
  if (isCode) return pieces.filter((piece) => !/^[A-Z]?[a-z]+[.!]?$/.test(piece));
  const runs = forms.flatMap((form) => form.split(/\s+/)).flatMap(runsOf);
  return [...forms, ...pieces, ...runs].filter((part) => !shown.includes(part));
}

function runsOf(word: string): string[] {
  return Array.from({ length: word.length - RUN + 1 }, (_, at) => word.slice(at, at + RUN));
}
