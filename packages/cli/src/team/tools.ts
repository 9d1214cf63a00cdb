import type { TeamServer } from '@toolyard/clients/team';
import type { CapturedTool } from '@toolyard/manifest';
import { measureTools } from '@toolyard/probe';
import project from '../../../../toolyard.json' with { type: 'json' };
import { Cancelled, Failure } from '../errors.ts';
import { requireConsent } from '../prompts.ts';
import { examine } from '../running/examine.ts';
import { targetOfAnswers } from '../running/listed.ts';
import { digestChanges } from '../running/memory.ts';
import { positiveNumber, say } from '../terminal.ts';
import type { OptionsOf } from '../usage.ts';
import { answersOf } from './answers.ts';
import { showServer } from './show.ts';

/** Long enough for a first download. */
const USUAL_TIMEOUT_SECONDS = 120;
/** Nearly every server lists its tools with any key, so CI needs no real one, and a changed file can take none. */
const STAND_IN = 'not-a-real-secret';

export interface Look {
  server: TeamServer;
  error?: string;
  tools?: CapturedTool[];
  digests?: Record<string, string>;
  /** From what was approved. */
  changes: string[];
}

/** Starts a team's servers, after showing them and asking, and compares their tools with the approved. */
export async function lookAt(
  servers: TeamServer[],
  root: string,
  options: OptionsOf<'team'>,
): Promise<Look[]> {
  const seconds = positiveNumber(options.timeout, '--timeout') ?? USUAL_TIMEOUT_SECONDS;
  // Until Toolyard has a public home, its own servers are not on npm.
  const local = options.local || !project.repository;
  const listings = answersOf(servers, root, { ...options, local });
  for (const [index, server] of servers.entries()) {
    showServer(server);
    if (listings[index]?.planOptions.build)
      say(
        '  The build beside this CLI is started in place of that package, so its version may differ.',
      );
  }
  await requireConsent('Start these servers? That runs their code.', options.yes, 'started');
  say();

  const looks: Look[] = [];
  for (const [index, answers] of listings.entries()) {
    const server = servers[index] as TeamServer;
    try {
      const target = await targetOfAnswers(answers, {}, STAND_IN);
      const { tools, message } = await examine(
        'url' in target ? target : { ...target, cwd: root },
        seconds,
      );
      if (!tools) throw new Failure(message);
      const measures = Object.entries(await measureTools(tools));
      const digests = Object.fromEntries(measures.map(([name, { digest }]) => [name, digest]));
      looks.push({ server, tools, digests, changes: digestChanges(server.tools ?? {}, digests) });
    } catch (error) {
      if (error instanceof Cancelled || error instanceof TypeError) throw error;
      looks.push({ server, error: (error as Error).message, changes: [] });
    }
  }
  return looks;
}
