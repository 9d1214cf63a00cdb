// The server of the kit's README, beside the same on FastMCP and on the plain SDK.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandBundle } from '@toolyard/kit/bundle';
import type { Launch } from '@toolyard/probe';
import { connect } from '@toolyard/testing/client';
import { build } from 'tsdown';
import { race, timeStart } from '../measure.ts';
import { node, PEERS_FOLDER } from '../peers.ts';
import { heading, reportAmount, reportTimes } from '../report.ts';
import { ENV, openQuiet, SIGNER, VERIFY, verify } from './signer.ts';

const PEERS = { FastMCP: 'on-fastmcp.mjs', 'the plain SDK': 'on-sdk.mjs' };
const CALLS = 1000;

/** All three are laid out by the same formatter. The peers are JavaScript, and so spared types. */
function lengthOf(...files: string[]): { lines: number; characters: number } {
  const source = files.map((file) => readFileSync(file, 'utf8')).join('');
  return {
    lines: source.split('\n').filter((line) => line.trim()).length,
    characters: source.replace(/\s/g, '').length,
  };
}

/** So that no server is shorter or quicker for doing less. */
async function checkSigns(launch: Launch): Promise<void> {
  const client = await connect(launch, { elicit: () => ({ agree: true }) });
  const { text } = await client.call('sign', { text: VERIFY.arguments.text });
  await client.close();
  if (text !== VERIFY.arguments.signature) throw new Error(`${launch.args?.[0]} said: ${text}`);
}

export async function benchKit(work: string): Promise<void> {
  const ours = node(join(SIGNER, 'dist/bin.cjs'), [], ENV);
  const ourLength = lengthOf(join(SIGNER, 'src/server.ts'), join(SIGNER, 'src/bin.ts'));
  await checkSigns(ours);

  for (const [name, file] of Object.entries(PEERS)) {
    // Beside the peers' packages, so that it finds them.
    const script = join(PEERS_FOLDER, file);
    copyFileSync(join(import.meta.dirname, file), script);
    const peer = node(script, [], ENV);
    await checkSigns(peer);

    heading(`The README's server on the kit, beside ${name}`);
    const { lines, characters } = lengthOf(script);
    reportAmount('Length', 'lines', { ours: ourLength.lines, peer: lines }, lines);
    const size = { ours: ourLength.characters, peer: characters };
    reportAmount('Length without white space', 'characters', size, characters);

    const outDir = join(work, file);
    const config = { ...commandBundle(), entry: { main: script }, deps: { alwaysBundle: /./ } };
    await build({ ...config, config: false, cwd: PEERS_FOLDER, outDir, logLevel: 'silent' });
    const start = (launch: Launch) => () => timeStart(launch, VERIFY.name, VERIFY.arguments);
    const starts = await race(15, {
      ours: start(ours),
      peer: start(peer),
      bundled: start(node(join(outDir, 'bin.cjs'), [], ENV)),
    });
    reportTimes('Start, each as its README has it', starts, { faster: 2 });
    reportTimes('Start, with the peer bundled and cached too', { ...starts, peer: starts.bundled });

    const sessions = { ours: await openQuiet(ours), peer: await openQuiet(peer) };
    const times = await race(15, {
      ours: () => verify(sessions.ours, CALLS),
      peer: () => verify(sessions.peer, CALLS),
    });
    const rates = { ours: (CALLS * 1000) / times.ours, peer: (CALLS * 1000) / times.peer };
    reportAmount('One call at a time on stdio', 'calls/s', rates);
    await Promise.all([sessions.ours.close(), sessions.peer.close()]);
  }
}
