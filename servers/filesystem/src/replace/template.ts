import { ToolError } from '@toolyard/kit';

export type Template = (match: RegExpExecArray) => string;

const REFERENCE = /\$(?:\$|&|(\d)|\{(\d+)\}|<(\w+)>)/g;

/** Fills in `$1`, `${1}`, `$<name>` and `$&`. A group that the regex lacks is refused, not left empty. */
export function compileTemplate(replacement: string, regex: RegExp): Template {
  // The empty choice always matches, and the match then shows which groups there are.
  const groups = new RegExp(`|${regex.source}`, 'u').exec('') as RegExpExecArray;
  for (const [reference, digit, number = digit, name] of replacement.matchAll(REFERENCE)) {
    if (name ? name in (groups.groups ?? {}) : Number(number ?? 0) < groups.length) continue;
    throw new ToolError(`The replacement has ${reference}, but the pattern has no such group.`, {
      hint: 'Write $$ for a dollar sign.',
    });
  }
  const [, twoDigits] = /(?<!\$)\$([1-9]\d)/.exec(replacement) ?? [];
  if (Number(twoDigits) < groups.length)
    throw new ToolError(`$${twoDigits} could mean two groups. Put the group's number in braces.`);
  const [, sedGroup] = /(?<!\\)\\([1-9])/.exec(replacement) ?? [];
  if (Number(sedGroup) < groups.length)
    throw new ToolError(`In the replacement, write $${sedGroup} for a group, not \\${sedGroup}.`);

  return (match) =>
    replacement.replace(REFERENCE, (reference, digit, number = digit, name = undefined) => {
      if (reference === '$$') return '$';
      return (name ? match.groups?.[name] : match[Number(number ?? 0)]) ?? '';
    });
}
