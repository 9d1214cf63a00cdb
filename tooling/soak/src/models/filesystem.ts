import assert from 'node:assert/strict';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Random } from '../random.ts';
import type { Server } from '../server.ts';
import type { Site } from '../site.ts';
import {
  changeFromOutside,
  NAMES,
  plantTree,
  type Snapshot,
  snapshotOf,
} from './filesystem-tree.ts';

const SEQUENCES = 10_000;
const EVENTS = 10;

/** Something that changed the tree, and how to take it back. */
interface Event {
  before: Snapshot;
  takeBack: () => unknown;
}

/** Random calls from two clients, among another program's changes. */
export async function modelFilesystem(site: Site): Promise<string> {
  const state = site.path('../state');
  const args = [site.work, '--state-dir', state];
  const clients = [await site.start('filesystem', args), await site.start('filesystem', args)];
  const tally = { steps: 0, refusals: 0 };
  const count = site.rounds(SEQUENCES);
  for (let round = 0; round < count; round++) {
    const sequence = new Sequence(site, clients, state, tally);
    await sequence.run().catch((error: Error) => {
      assert.fail(`Sequence ${round}:\n${sequence.log.join('\n')}\n${error.message}`);
    });
    for (const folder of [sequence.root, site.path('aside'), join(state, 'filesystem/undo-v1')])
      rmSync(folder, { recursive: true, force: true });
  }
  return `${count} sequences, in which ${tally.steps} steps were taken back and ${tally.refusals} undos refused`;
}

class Sequence {
  readonly root: string;
  readonly log: string[] = [];
  readonly #site: Site;
  readonly #random: Random;
  readonly #clients: Server[];
  readonly #state: string;
  readonly #tally: { steps: number; refusals: number };
  readonly #events: Event[] = [];
  /** The clients that made or redid each change. */
  readonly #owners = new Map<string, Server[]>();
  #newestId: string | undefined;

  constructor(
    site: Site,
    clients: Server[],
    state: string,
    tally: { steps: number; refusals: number },
  ) {
    this.root = site.path('tree');
    this.#site = site;
    this.#random = site.random;
    this.#clients = clients;
    this.#state = state;
    this.#tally = tally;
  }

  async run(): Promise<void> {
    plantTree(this.root);
    mkdirSync(this.#site.path('aside'));
    // Trying each undo at once changes the history, so half of the sequences go without.
    const triesEachUndo = this.#random.chance(0.5);
    for (let turn = 0; turn < EVENTS; turn++) {
      if (this.#random.chance(0.2)) this.#outsideChange(turn);
      else await this.#call(this.#random.pick(this.#clients), turn, triesEachUndo);
    }
    for (const { before, takeBack } of this.#events.reverse()) {
      await takeBack();
      assert.deepEqual(snapshotOf(this.root), before);
    }
  }

  #outsideChange(turn: number): void {
    const before = snapshotOf(this.root);
    const aside = this.#site.path(`aside/${turn}`);
    const takeBack = changeFromOutside(this.root, aside, `outside ${turn}\n`, this.#random);
    if (!takeBack) return;
    this.log.push(`outside: ${JSON.stringify(snapshotOf(this.root)).slice(0, 400)}`);
    this.#events.push({ before, takeBack });
  }

  async #call(client: Server, turn: number, triesUndo: boolean): Promise<void> {
    const before = snapshotOf(this.root);
    const [tool, args] = this.#nextCall(turn, Object.keys(before));
    const { isError, text } = await client.call(tool, args);
    const asked = JSON.stringify(args).slice(0, 200);
    this.log.push(`${this.#clients.indexOf(client)} ${tool} ${asked}: ${text.slice(0, 120)}`);
    const after = snapshotOf(this.root);
    if (isError && text.startsWith('Cannot')) this.#tally.refusals++;

    const [, id, reversed] =
      /^(\w{8}) .*?: (?:(?:un|re)do of (\w{8}))?/.exec(await client.succeed('list_changes')) ?? [];
    if (!id || id === this.#newestId) return assert.deepEqual(after, before, 'There is no step.');
    assert(!isError, 'A call that failed left a step.');
    this.#checkOwner(client, reversed ?? id, tool, args);
    this.#assertKept(before, after, tool);

    const takeBack = (): Promise<string> => {
      this.log.push(`take back ${id}`);
      this.#tally.steps++;
      return this.#random.pick(this.#clients).succeed('undo', { id });
    };
    this.#events.push({ before, takeBack });
    this.#newestId = id;
    if (!triesUndo) return;
    await client.succeed('undo', { id });
    assert.deepEqual(snapshotOf(this.root), before);
    const [undoId] = (await client.succeed('list_changes')).split(' ');
    await client.succeed('undo', { id: undoId });
    assert.deepEqual(snapshotOf(this.root), after);
    [this.#newestId] = (await client.succeed('list_changes')).split(' ');
  }

  #checkOwner(client: Server, change: string, tool: string, args: object): void {
    const owners = this.#owners.get(change) ?? [];
    if (tool === 'undo' && isDeepStrictEqual(args, {}))
      assert(owners.includes(client), "A bare undo took another client's step.");
    this.#owners.set(change, [...owners, client]);
  }

  /** Each file's old content is still in the tree, or in the history. */
  #assertKept(before: Snapshot, after: Snapshot, tool: string): void {
    const contentsOf = (snapshot: Snapshot): string[] =>
      Object.values(snapshot)
        .filter((entry) => entry.startsWith('file'))
        .map((entry) => entry.replace(/^file \d+ /, ''));
    const present = contentsOf(after);
    const gone = contentsOf(before).filter((old) => !present.some((now) => now.startsWith(old)));
    if (gone.length === 0) return;
    const saved = contentsOf(snapshotOf(join(this.#state, 'filesystem/undo-v1')));
    // Undoing an addition saves only the end that it cuts off.
    const isKept = (old: string): boolean =>
      saved.some((end) => old === end || present.some((start) => old === start + end));
    assert(gone.every(isKept), `${tool} lost content.`);
  }

  #nextCall(turn: number, existing: string[]): [tool: string, args: object] {
    const random = this.#random;
    const place = (): string => join(this.root, random.pick(NAMES));
    const taken = (): string => join(this.root, random.pick(existing) ?? 'a');
    const free = (): string =>
      join(this.root, random.pick(NAMES.filter((name) => !existing.includes(name))) ?? 'b');
    const content = `one ${turn}\n`.repeat(random.chance(0.05) ? 12_000 : 1);
    const edits = [{ oldText: 'one', newText: `one${turn}`, replaceAll: true }];
    const aside = join(this.root, `made/${turn}`);
    const moves = [
      { source: taken(), destination: free() },
      { source: taken(), destination: aside },
      { source: random.pick([aside, taken()]), destination: place() },
    ];
    const id = random.pick([...this.#owners.keys(), 'f0000000']);
    return random.pick<[string, object]>([
      ['write_file', { path: taken(), content }],
      ['write_file', { path: place(), content }],
      ['append_file', { path: place(), content }],
      ['edit_file', { path: taken(), edits }],
      ['create_directory', { path: place() }],
      ['move_file', { source: taken(), destination: free() }],
      ['move_file', { source: place(), destination: place() }],
      ['move_files', { moves }],
      ['move_files', { moves: moves.slice(1) }],
      ['replace_in_files', { path: this.root, pattern: 'one', replacement: `one${turn}` }],
      ['copy_file', { source: taken(), destination: free() }],
      ['delete_path', { path: taken(), recursive: true }],
      ['undo', {}],
      ['undo', {}],
      ['undo', { redo: true }],
      ['undo', { path: place() }],
      ['undo', { id }],
    ]);
  }
}
