import { canonicalJson } from './canonical.ts';
import type { Capabilities, CapturedTool } from './capabilities.ts';
import { argumentsOf, effectOf } from './tools.ts';

export interface ToolChange {
  name: string;
  change: 'added' | 'removed' | 'changed';
  details: string[];
}

type Offer = Pick<Capabilities, 'tools' | 'measures'>;

/** How the tools differ between two captures. */
export function diffTools(before: Offer, after: Offer): ToolChange[] {
  const old = new Map(before.tools.map((tool) => [tool.name, tool]));
  const changes = after.tools.flatMap((tool): ToolChange[] => {
    const { name } = tool;
    const was = old.get(name);
    old.delete(name);
    if (!was) return [{ name, change: 'added', details: [] }];
    const details = detailsOf(was, tool);
    // Where the prose is left out, only the digests show that it changed.
    const digests = [before, after].map(({ measures }) => measures?.[name]?.digest);
    const [from, to] = digests.includes(undefined) ? [was, tool].map(canonicalJson) : digests;
    if (details.length === 0 && from !== to) details.push('its wording or schema changed');
    return details.length > 0 ? [{ name, change: 'changed', details }] : [];
  });
  return [
    ...changes,
    ...[...old.keys()].map((name): ToolChange => ({ name, change: 'removed', details: [] })),
  ];
}

function detailsOf(before: CapturedTool, after: CapturedTool): string[] {
  const details: string[] = [];
  if (effectOf(before) !== effectOf(after))
    details.push(`its effect went from ${effectOf(before)} to ${effectOf(after)}`);
  if (before.description !== after.description) details.push('its description changed');
  const old = new Map(argumentsOf(before.inputSchema).map((argument) => [argument.name, argument]));
  for (const { name, type, isRequired } of argumentsOf(after.inputSchema)) {
    const was = old.get(name);
    old.delete(name);
    if (!was) details.push(`new ${isRequired ? 'required' : 'optional'} argument ${name}`);
    else if (was.type !== type) details.push(`${name} went from ${was.type} to ${type}`);
    else if (was.isRequired !== isRequired)
      details.push(`${name} is now ${isRequired ? 'required' : 'optional'}`);
  }
  return [...details, ...[...old.keys()].map((name) => `argument ${name} is gone`)];
}
