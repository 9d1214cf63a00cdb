import type { Category } from '@toolyard/manifest';
import type { Logger } from '@toolyard/transport';
import type { CallContext } from './call.ts';
import type { commonOptions } from './options/common.ts';
import type { Options, OptionValues } from './options/option.ts';
import type { Prompt } from './prompt.ts';
import type { Resource } from './resource.ts';
import type { Tool } from './tool.ts';

/** The fields of a server's `package.json` that say who it is. */
export interface PackageFacts {
  name: string;
  version: string;
  description: string;
  /** The listing's name, such as `io.github.you/tasks`. */
  mcpName: string;
  license: string;
  bin: Record<string, string>;
  homepage?: string;
  repository?: { url: string; directory?: string };
}

export interface Host {
  log: Logger;
  /** Files of the process's own, such as its tokens. Pass them to `Confinement`. */
  privatePaths: string[];
  /**
   * Asks for the client's roots. `apply` gets the current folders before any call that follows a
   * change, and calls wait for that. Only a client on stdio is asked.
   */
  followRoots: (apply: (folders: string[]) => void) => void;
}

type Tools<Dependencies> = Tool<Dependencies & CallContext>[];

export interface ServerDefinition<Own extends Options = Options, Dependencies = object> {
  package: PackageFacts;
  title: string;
  categories: Category[];
  /** Arguments that turn on every tool, for `capabilities.json`. */
  captureArgs?: string[];
  /** Advice on the server as a whole, which clients pass to the model. */
  instructions?: string;
  options: Own;
  /** Opens, once per process, what the tools need. Throw `UsageError` to refuse the options. */
  open(
    options: OptionValues<Own> & OptionValues<typeof commonOptions>,
    host: Host,
  ): Dependencies | Promise<Dependencies>;
  close?(dependencies: Dependencies): void | Promise<void>;
  /** A function, where the options decide which tools there are or what they take. */
  tools:
    | Tools<NoInfer<Dependencies>>
    | ((dependencies: NoInfer<Dependencies>) => Tools<NoInfer<Dependencies>>);
  /** Groups of tools that are offered only when `--tools` names them. */
  optionalGroups?: string[];
  resources?: Resource<NoInfer<Dependencies> & CallContext>[];
  prompts?: Prompt<NoInfer<Dependencies> & CallContext>[];
}

/** Checks that a server's parts fit one another. `run` starts it. */
export function defineServer<Own extends Options, Dependencies extends object>(
  definition: ServerDefinition<Own, Dependencies>,
): ServerDefinition {
  return definition as unknown as ServerDefinition;
}

export function commandOf({ package: { bin, name } }: ServerDefinition): string {
  return Object.keys(bin)[0] ?? name;
}
