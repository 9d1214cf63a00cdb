import { Server } from '@modelcontextprotocol/server';
import { callerOf, createLogger, type Service } from '@toolyard/transport';
import type { commonOptions } from '../options/common.ts';
import type { OptionValues } from '../options/option.ts';
import { commandOf, type ServerDefinition } from '../server.ts';
import { serveCompletion } from './completion.ts';
import { servePrompts } from './prompts.ts';
import { ResourceRouter, serveResources } from './resources.ts';
import { ClientRoots } from './roots.ts';
import { Runtime } from './runtime.ts';
import { selectTools, serveTools } from './tools.ts';

/** Tools, prompts and templates are fixed while the process lives. Scopes make them private. */
const FIXED_LIST = { ttlMs: 5 * 60_000, cacheScope: 'private' } as const;

/** Opens a server's dependencies, and returns what a transport needs to serve it. */
export async function openService(
  definition: ServerDefinition,
  options: OptionValues<typeof commonOptions> & { tokenFile?: string | undefined },
  { isRemote }: { isRemote: boolean },
): Promise<Service> {
  const { title, instructions, prompts = [], resources = [] } = definition;

  const log = createLogger(options.logLevel);
  const roots = new ClientRoots(log);
  const dependencies = await definition.open(options, {
    log,
    privatePaths: options.tokenFile ? [options.tokenFile] : [],
    followRoots: (apply) => {
      // A remote client's roots are paths on its own machine, and anyone can claim any.
      if (isRemote) log('warn', "No folder is named, and a remote client's roots grant no access.");
      else roots.follow(apply);
    },
  });
  const inventory = definition.tools;
  const tools = selectTools(
    Array.isArray(inventory) ? inventory : inventory(dependencies),
    options,
    definition.optionalGroups,
  );
  const { maxOutput, timeout } = options;
  const router = new ResourceRouter(resources, dependencies);

  const name = commandOf(definition);
  const identity = { name, title, version: definition.package.version };
  const subscribe = resources.some((resource) => resource.watch);
  const completes = [...resources, ...prompts].some((part) => part.complete);
  const serverOptions = {
    instructions,
    capabilities: {
      tools: {},
      // Offered even when empty, since clients ask for these lists without looking here.
      resources: { subscribe },
      prompts: {},
      ...(completes && { completions: {} }),
    },
    cacheHints: {
      'tools/list': FIXED_LIST,
      'prompts/list': FIXED_LIST,
      'resources/templates/list': FIXED_LIST,
    },
  };

  return {
    name,
    log,
    isReusable: true,
    watch: (uri, changed) => router.watch(uri, changed),
    close: () => definition.close?.(dependencies),
    // Over HTTP this runs for every request, so it only wires up what is prepared above.
    factory: ({ era, authInfo }) => {
      const caller = callerOf(authInfo);
      const server = new Server(identity, serverOptions);
      const runtime = new Runtime({
        dependencies,
        caller,
        initializedAs: () => server.getClientVersion(),
        log,
        roots,
        maxOutput,
        timeout,
      });
      roots.attach(server, era);
      serveTools(server, tools, runtime);
      serveResources(server, router, runtime);
      servePrompts(server, prompts, runtime);
      if (completes) serveCompletion(server, { prompts, resources }, runtime);
      return server;
    },
  };
}
