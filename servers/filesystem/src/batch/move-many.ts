import { basename, dirname } from 'node:path';
import { explain, isWithin, Pacer, statsOf } from '@toolyard/host';
import { type Confinement, plural, ToolError } from '@toolyard/kit';
import { type Changing, inTurn } from '../changes/change.ts';
import { withParents } from '../changes/folders.ts';
import { divertedNotice, meansFolder, move, type Route, routeOf } from '../changes/rearrange.ts';
import type { Context } from '../context.ts';
import { firstOf } from '../some-of.ts';
import { directEntry } from '../undo/still-direct.ts';
import { asOneStep, folderAround } from './one-step.ts';

const MAX_NAMED_PROBLEMS = 20;

export interface Request {
  source: string;
  destination: string;
}

/** Makes the moves in order, all or none, and says what it did. */
export async function moveMany(requests: Request[], context: Context): Promise<string> {
  const { confinement, signal, progress } = context;
  // A refusal waits for its turn, so that one answer has all of them.
  const plans = requests.map((request) => {
    try {
      return routeFor(request, confinement);
    } catch (error) {
      return error as Error;
    }
  });
  const routes = plans.filter((plan): plan is Route => !(plan instanceof Error));
  const paths = [...new Set(routes.flatMap(({ from, to }) => [from, to]))];
  const path = folderAround(paths);
  const moves = routes.map(({ from, to }) => ({ from, to })).filter(({ from, to }) => from !== to);
  const summary = `the ${moves.length === 1 ? 'move' : `${moves.length} moves`} in ${path}`;
  const step = { kind: 'batch', action: 'move', path, summary, paths, moves } as const;

  const links: string[][] = [];
  const made = new Set<string>();
  const makeMove = async (plan: Route | Error, changing: Changing): Promise<void> => {
    if (plan instanceof Error) throw plan;
    const { from, to } = plan;
    // An earlier move may have put a link on the way.
    const diverted = [from, to].find((end) => !directEntry(end, confinement));
    if (diverted) throw new ToolError(`After the moves before it, ${diverted} leads elsewhere.`);
    if (!statsOf(from))
      throw new ToolError(
        `${from} does not exist.${from.includes('*') ? ' A glob needs a destination that ends in /.' : ''}`,
      );
    if (from === to) return;
    if (isWithin(from, to)) throw new ToolError(`${to} is inside ${from} itself.`);
    await withParents(to, async (first) => {
      links.push(await move(from, to, changing, first));
      if (first) made.add(dirname(to));
    });
  };
  await inTurn(
    routes.flatMap(({ from, locked }) => [from, locked]),
    context,
    (changing) =>
      asOneStep(step, changing, (inBatch) =>
        forAll(requests, signal, (index) => {
          progress(index, requests.length);
          return makeMove(plans[index] as Route | Error, inBatch);
        }),
      ),
  );

  const inPlace = requests.length - moves.length;
  return (
    [
      `Made ${plural(moves.length, 'move')}${made.size > 0 ? ` and ${plural(made.size, 'folder')}` : ''}.`,
      inPlace > 0 && `${inPlace} had the same source and destination.`,
      moves.length > 0 && 'One undo takes back all.',
    ]
      .filter(Boolean)
      .join(' ') + divertedNotice(links.flat())
  );
}

function routeFor({ source, destination }: Request, confinement: Confinement): Route {
  const from = confinement.resolveEntry(source, 'write');
  const name = meansFolder(destination) ? basename(from) : '';
  if (name && meansFolder(source)) {
    throw new ToolError(
      `That could mean two things: ${destination}${name} puts it inside, and ${destination.slice(0, -1)} renames it.`,
    );
  }
  const route = routeOf(source, destination + name, confinement);
  // This throws where a file stands in place of one of its folders.
  statsOf(route.to);
  return route;
}

/** Goes on past a refusal, so that one answer names them all and the list need be sent only once more. */
async function forAll(
  requests: Request[],
  signal: AbortSignal,
  work: (index: number) => Promise<void>,
): Promise<void> {
  const pacer = new Pacer(signal);
  const problems: string[] = [];
  for (const [index, request] of requests.entries()) {
    if (pacer.isDue) await pacer.pause();
    try {
      await work(index);
    } catch (error) {
      const reason = !signal.aborted && explain(error);
      if (!reason) throw error;
      problems.push(`${index + 1}. ${request.source}: ${reason}`);
    }
  }
  if (problems.length === 0) return;
  const lines = firstOf(problems, MAX_NAMED_PROBLEMS);
  throw new ToolError(
    `Nothing was moved, because ${problems.length} of ${plural(requests.length, 'move')} cannot be made:\n${lines.join('\n')}`,
    {
      hint: 'Moves are made in order. A destination is the whole new path, or a folder with / at its end.',
    },
  );
}
