import type { Package, Remote, ServerJson } from '@toolyard/manifest';
import { Refusal } from '../refusal.ts';
import { type LocalServer, type Server, show, textsOf } from '../server.ts';
import type { Taken } from '../variables.ts';
import { type Field, Form, type Values } from './form.ts';
import { environmentOf, wordsOf } from './inputs.ts';
import { entryNameOf, isEntryName } from './name.ts';
import { runNpm } from './npm.ts';
import { runNuget } from './nuget.ts';
import { runOci } from './oci.ts';
import { runPypi } from './pypi.ts';
import { LOOPBACK, remoteServerOf, variablePrefixOf } from './remote.ts';
import type { Run } from './runner.ts';

export interface PlanOptions {
  values?: Values | undefined;
  /** The entry's name, in place of one made from the listing's. */
  name?: string | undefined;
  /** More arguments for the server. */
  extraArgs?: string[] | undefined;
  /** A command and its first arguments, to run in place of the published package. */
  build?: string[] | undefined;
  /** Variables that the server would inherit, and that hold other servers' secrets. */
  inherited?: Taken | undefined;
}

/** One way to install a server, with a person's answers filled in. */
export interface Plan {
  /** Absent for a bundle. */
  server?: Server;
  /** What the person starts first, where the package speaks HTTP. */
  start?: LocalServer;
  bundle?: { url: string; sha256: string | undefined };
  missing: string[];
  /** It holds text that is the person's own, and not the listing's. */
  hasOwnText: boolean;
  notes: string[];
}

/** One of a listing's packages or remotes. */
export interface Method {
  /** Such as `npm`, `remote` or `oci-2`. */
  id: string;
  label: string;
  fields: Field[];
  /** Throws a `Refusal` where the listing or the answers allow no right result. */
  plan: (options?: PlanOptions) => Plan;
}

type Settled = PlanOptions & { name: string };
type Planner = (form: Form, options: Settled) => Omit<Plan, 'missing' | 'hasOwnText'>;

const RUNNERS = new Map([
  ['npm', runNpm],
  ['pypi', runPypi],
  ['oci', runOci],
  ['nuget', runNuget],
]);
/** Control characters can act on a terminal, and the others hide what a command says. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/u;

/** The ways to install a listing, those that need the least of a person first. */
export function methodsOf(listing: Pick<ServerJson, 'name' | 'packages' | 'remotes'>): Method[] {
  const packages = (listing.packages ?? []).map((entry) => {
    const { registryType: type, transport } = entry;
    const isStdio = transport.type === 'stdio';
    return {
      type,
      label: `${type}: ${entry.identifier}${isStdio ? '' : ` (${transport.type})`}`,
      effort: !isStdio ? 5 : type === 'mcpb' ? 4 : type === 'npm' ? 0 : 2,
      prefix: '',
      planner: ((form, options) => planPackage(entry, form, options)) as Planner,
    };
  });
  const remotes = (listing.remotes ?? []).map((remote) => ({
    type: remote.type === 'sse' ? 'sse' : 'remote',
    label: `${remote.type === 'sse' ? 'remote (SSE)' : 'remote'}: ${remote.url}`,
    effort: remote.type === 'sse' ? 3 : 1,
    prefix: variablePrefixOf(remote),
    planner: ((form, options) => planRemote(remote, form, options)) as Planner,
  }));

  const counts = new Map<string, number>();
  return [...packages, ...remotes]
    .sort((a, b) => a.effort - b.effort)
    .map(({ type, label, prefix, planner }) => {
      const count = (counts.get(type) ?? 0) + 1;
      counts.set(type, count);
      const name = entryNameOf(listing.name);
      return {
        id: count > 1 ? `${type}-${count}` : type,
        label,
        fields: fieldsOf(planner, new Form({}, prefix), name),
        plan: (options = {}) => {
          const form = new Form(options.values ?? {}, prefix);
          const plan = planner(form, { ...options, name: options.name ?? name });
          for (const server of [plan.server, plan.start]) if (server) assertSafe(server);
          const hasOwnText = form.hasFreeText || !!options.extraArgs?.length || !!options.build;
          return { ...plan, missing: [...form.missing], hasOwnText };
        },
      };
    });
}

function fieldsOf(planner: Planner, form: Form, name: string): Field[] {
  try {
    planner(form, { name });
  } catch (error) {
    // `plan` gives the same refusal.
    if (!(error instanceof Refusal)) throw error;
  }
  return [...form.fields.values()];
}

function planRemote(remote: Remote, form: Form, { name, extraArgs }: Settled): ReturnType<Planner> {
  if (extraArgs?.length) throw new Refusal('A remote server takes no arguments.');
  return { server: remoteServerOf(remote, name, form), notes: [] };
}

function planPackage(entry: Package, form: Form, options: Settled): ReturnType<Planner> {
  const { registryType, identifier, transport } = entry;
  if (registryType === 'mcpb') {
    if (/^https:\/\/[\x21-\x7e]+\.(mcpb|dxt)$/.test(identifier)) {
      return { bundle: { url: identifier, sha256: entry.fileSha256 }, notes: [] };
    }
    throw new Refusal(
      'The listing calls this a bundle, but it is no .mcpb file at an https address.',
    );
  }
  const runner = RUNNERS.get(registryType);
  if (!runner) throw new Refusal(`No way is known to run a package of type ${registryType}.`);

  const run = runner(entry);
  const local = localServerOf(entry, run, form, options);
  const notes = options.build ? [] : [`It needs ${run.needs}.`];
  if (!run.isPinned) notes.push('The listing names no exact version, so this runs the newest.');
  if (transport.type === 'stdio') return { server: local, notes };

  const url = transport.url.replace(/^(https?:\/\/)(0\.0\.0\.0|\{host\})/, '$1127.0.0.1');
  if (!LOOPBACK.test(url)) {
    throw new Refusal(
      `The package runs on your machine, but its listing says to connect to ${url}.`,
    );
  }
  return { server: remoteServerOf({ ...transport, url }, options.name, form), start: local, notes };
}

function localServerOf(entry: Package, run: Run, form: Form, options: Settled): LocalServer {
  const { name, build: [command, ...buildArgs] = [], extraArgs = [] } = options;
  const declared = entry.environmentVariables ?? [];
  const fromArguments = (run.variables ?? []).filter(
    (variable) =>
      variable.value !== undefined || !declared.some(({ name }) => name === variable.name),
  );
  const own = wordsOf(entry.packageArguments ?? [], form);
  // Over HTTP, a default may be what turns that mode on.
  const env = environmentOf(
    [...declared, ...fromArguments],
    form,
    entry.transport.type === 'stdio',
  );
  // Left unset, an optional secret would be filled with the other server's. A container inherits nothing.
  for (const { name: key } of entry.registryType === 'oci' ? [] : declared) {
    if (form.fields.get(key)?.secretVariable && options.inherited?.has(key.toUpperCase()))
      env[key] ??= [];
  }
  const start = command
    ? buildArgs.map((word) => [word])
    : wordsOf(run.args(Object.keys(env)), form);
  const args = [...start, ...own, ...extraArgs.map((word) => [word])];
  return { kind: 'local', name, command: command ?? run.command, args, env };
}

function assertSafe(server: Server): void {
  if (!isEntryName(server.name)) {
    throw new Refusal('A name takes up to 40 lower-case letters, digits and hyphens.');
  }
  for (const text of textsOf(server)) {
    if (UNSAFE.test(show(text, ({ label, value = '' }) => label + value))) {
      throw new Refusal('A value holds a control character, or one that hides text.');
    }
  }
}
