import { findingsOf, groupFindings } from '@toolyard/manifest';
import { requireConsent } from '../prompts.ts';
import { count, indent, say } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';
import { saveTeam, serversOf, type Team } from './file.ts';
import { type Look, lookAt } from './tools.ts';

type Status = 'approved' | 'changed' | 'not-approved' | 'failed';

function statusOf({ server, error, changes }: Look): Status {
  if (error !== undefined) return 'failed';
  return !server.tools ? 'not-approved' : changes.length > 0 ? 'changed' : 'approved';
}

const awaitsApproval = (look: Look): boolean =>
  ['changed', 'not-approved'].includes(statusOf(look));

/** While approving, tools that wait for it are no failure. */
function report(look: Look, isApproving: boolean): object {
  const { server, tools = [], changes, error } = look;
  const status = statusOf(look);
  const findings = groupFindings(
    findingsOf({ server, protocolVersion: '', tools, prompts: [], resourceTemplates: [] }),
  );
  const facts = {
    approved: `${count(tools.length, 'tool')}, as approved`,
    changed: `its tools differ from the approved: ${changes.join(', ')}`,
    'not-approved': `no tools are approved yet. It has: ${tools.map(({ name }) => name).join(', ') || 'none'}`,
    failed: `its tools are not known:\n${indent(error ?? '', '    ')}`,
  }[status];
  const isWell = status === 'approved';
  if (isApproving && awaitsApproval(look)) say(`? ${server.name}: ${facts}`, 'yellow');
  else say(`${isWell ? '✓' : '✗'} ${server.name}: ${facts}`, isWell ? 'green' : 'red');
  for (const { problem, tools: names } of isWell ? [] : findings)
    say(`    ${problem}: ${names.join(', ')}`, 'yellow');
  return { name: server.name, status, changes, findings, error };
}

/** Fails unless every server's tools were seen, and are the approved ones. */
export async function check(
  team: Team,
  { operands, options }: Invocation<'team'>,
): Promise<Outcome> {
  const looks = await lookAt(serversOf(team, operands), team.root, options);
  const servers = looks.map((look) => report(look, false));
  if (looks.some(awaitsApproval))
    say('Read them with toolyard call, and accept them with: toolyard team approve');
  return { json: { servers }, hasFailed: looks.some((look) => statusOf(look) !== 'approved') };
}

export async function approve(
  team: Team,
  { operands, options }: Invocation<'team'>,
): Promise<Outcome> {
  const looks = await lookAt(serversOf(team, operands), team.root, options);
  const servers = looks.map((look) => report(look, true));
  const changed = looks.filter(awaitsApproval);
  const isWritten = changed.length > 0 && !options['dry-run'];
  if (isWritten) {
    await requireConsent('Approve these tools?', options.yes);
    await saveTeam(
      team,
      changed.map(({ server, digests }) => ({ ...server, tools: digests })),
    );
    say(
      `Approved ${changed.map(({ server }) => server.name).join(', ')} in ${team.path}.`,
      'green',
    );
  }
  return {
    json: { servers, isWritten },
    hasFailed: looks.some((look) => statusOf(look) === 'failed'),
  };
}
