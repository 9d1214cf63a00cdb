import { defineTool, type Parsed, type Tool, type ToolDefinition, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import type { Repository } from '../repository/repository.ts';
import { inTurn } from '../steps/turns.ts';
import { Writer } from '../steps/writer.ts';
import { withRemarks } from './remarks.ts';
import { ambiguitiesIn, remoteOnlyNames, timesOutOfReach } from './revision-remarks.ts';

type RepositoryContext = Context & { repository: Repository; writer: Writer };

interface Definition<Input extends z.ZodRawShape>
  extends ToolDefinition<Input, undefined, RepositoryContext> {
  run: (args: Parsed<Input>, context: RepositoryContext) => Promise<string>;
}

/** Room in the budget for the heading that a tool puts before git's output. */
const HEADING_ROOM = 100;
const repo_path = z.string().optional();

/** A tool that works on the repository in `repo_path`. One that changes it waits its turn. */
export function repositoryTool<Input extends z.ZodRawShape>(
  definition: Definition<Input>,
): Tool<Context> {
  return defineTool<z.ZodRawShape, undefined, Context>({
    ...definition,
    input: { repo_path, ...definition.input },
    run: async ({ repo_path, ...args }, context) => {
      const repository = await context.scope.open(repo_path as string | undefined, context);
      const writer = new Writer(repository, context.history, context);
      const work = async (): Promise<string> => {
        const { remarks } = writer;
        remarks.push(
          ...(await ambiguitiesIn(repository, args)),
          ...(await timesOutOfReach(repository, args)),
        );
        const budget = context.budget - HEADING_ROOM - remarks.join().length;
        return withRemarks(remarks, () =>
          definition
            .run(args as never, { ...context, repository, writer, budget })
            .catch(async (error) => {
              remarks.push(...(await remoteOnlyNames(repository, args)));
              throw error;
            }),
        );
      };
      return definition.effect === 'read'
        ? work()
        : inTurn(context.history, repository.layout, context.signal, work);
    },
  });
}
