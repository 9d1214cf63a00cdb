import { type Client, Refusal } from '@toolyard/clients';
import { Batch, type Proposal } from '../configs/batch.ts';
import { namedClients, pathOf } from '../configs/places.ts';
import { mayReplace, proposePut, targetClients } from '../configs/put.ts';
import { entriesEverywhere, type Installed, named, readInstalled } from '../configs/read.ts';
import { Failure, UsageError } from '../errors.ts';
import { MASK } from '../masking/values.ts';
import { differencesOf } from '../sync/compare.ts';
import { translate } from '../sync/translate.ts';
import { say } from '../terminal.ts';
import type { Invocation, Outcome } from '../usage.ts';

export async function run({ operands, options }: Invocation<'sync'>): Promise<Outcome> {
  const { from, scope = 'user' } = options;
  const [origin, second] = namedClients({ client: from ? [from] : [] });
  if (!origin || second)
    throw new UsageError('Name the one client to copy from, as in --from cursor.');
  const read = await readInstalled({ client: [origin.id], scope }, operands);
  const { errors } = read;
  if (errors.length > 0 && read.servers.length === 0)
    throw new Failure(`Nothing was copied from ${origin.title}.`);
  // Claude Code keeps some of a project's servers in the user's file, so that they are not shared.
  const sources = named(
    { servers: read.servers.filter(({ place }) => place.scope === scope), errors },
    operands,
  );
  if (sources.length === 0)
    throw new Failure(`${origin.title} has no server in the ${scope}'s file.`);
  const clients = await targetClients(options, origin);
  if (clients.includes(origin) && !options.file)
    throw new UsageError(`${origin.title} cannot be copied to itself.`);

  const entries = await entriesEverywhere(options);
  const batch = new Batch();
  const propose = async (source: Installed, client: Client, old?: Installed): Promise<Proposal> => {
    const skipped = (why: string): Proposal => ({ status: 'skipped', notes: [why] });
    if (!source.configured.isEnabled) return skipped(`It is turned off in ${origin.title}.`);
    if (old?.configured.isEnabled === false) return skipped('It is turned off there.');
    const differences = old ? differencesOf([source, old]).join(', ') : undefined;
    if (differences === '') return { status: 'unchanged' };
    if (differences && !mayReplace({ ...options, 'dry-run': false }))
      return skipped(`It differs in ${differences}. Add --replace to overwrite it.`);
    if (
      !/^\w[\w .-]*$/.test(source.name) &&
      !options.file &&
      pathOf(client, scope, '') !== pathOf(client, scope, 'x')
    )
      throw new Refusal(
        `${client.title} names a file after each server, and this name cannot be a file's.`,
      );
    const setup = translate(source, client, [...entries, ...batch.planned]);
    const proposal = await proposePut(client, setup, options);
    const isHidden =
      scope === 'user' &&
      proposal.diff?.some((line) => line.startsWith('+') && line.includes(MASK));
    const copied = isHidden
      ? [
          `Each ${MASK} is copied as it is${setup.variables.length > 0 ? ', except as said below' : ''}.`,
        ]
      : [];
    return { ...proposal, notes: [...proposal.notes, ...copied, ...setup.notes] };
  };

  for (const client of clients) {
    const { servers } = await readInstalled({ ...options, client: [client.id], scope }, operands);
    const own = servers.filter(({ place }) => place.scope === scope);
    for (const source of sources) {
      const old = own.find(({ name }) => name === source.name);
      await batch.propose(client, source.name, () => propose(source, client, old));
    }
    const more = own
      .map(({ name }) => name)
      .filter((name) => !read.servers.some((server) => server.name === name));
    if (more.length > 0)
      say(`\n${client.title} also has ${more.join(', ')}, which it keeps.`, 'dim');
  }
  await batch.write(options);
  return {
    json: { from: origin.id, results: batch.results, errors },
    hasFailed: batch.hasFailed || errors.length > 0,
  };
}
