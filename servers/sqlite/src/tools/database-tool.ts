import { defineTool, type Tool, type ToolDefinition, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import type { Database } from '../databases.ts';

export type DatabaseContext = Context & { database: Database };

/** A tool that works on one database. Where the server has several, it takes `database` too. */
export function databaseTool<
  Input extends z.ZodRawShape,
  Output extends z.ZodObject | undefined = undefined,
>(definition: ToolDefinition<Input, Output, DatabaseContext>): (names: string[]) => Tool<Context> {
  return (names) =>
    defineTool<z.ZodRawShape, Output, Context>({
      ...definition,
      input: { ...(names.length > 1 && { database: z.enum(names) }), ...definition.input },
      run: ({ database: name, ...args }, context) => {
        const database = context.databases.get(name as string | undefined, context);
        return definition.run(args as never, { ...context, database });
      },
    });
}
