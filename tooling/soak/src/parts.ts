import { badDisks, strangersFiles } from './disks.ts';
import { fuzz } from './fuzz.ts';
import { killConfigEdits, killIndexing } from './kills/cli.ts';
import { killUndo, killWrites } from './kills/filesystem.ts';
import { killGitChanges, killGitUndo } from './kills/git.ts';
import { killScripts, killSqlSteps } from './kills/sqlite.ts';
import { caseBlindDisk } from './letter-case.ts';
import { pastLimits } from './limits.ts';
import { modelCode } from './models/code.ts';
import { modelFilesystem } from './models/filesystem.ts';
import { modelGit } from './models/git.ts';
import { modelSqlite } from './models/sqlite.ts';
import { rivals } from './rivals.ts';
import { Site } from './site.ts';

/** Each throws at the first fault, and otherwise says what it did. */
export const PARTS: Record<string, (site: Site) => Promise<string>> = {
  'kills during file writes': killWrites,
  'kills during undo': killUndo,
  'kills during SQL scripts': killScripts,
  'kills during SQL steps, undos and redos': killSqlSteps,
  'kills during git changes': killGitChanges,
  'kills during git undo': killGitUndo,
  'kills during config edits': killConfigEdits,
  'kills during indexing': killIndexing,
  'full and read-only disks': badDisks,
  'a disk that ignores case': caseBlindDisk,
  'files of another user': strangersFiles,
  'two processes at once': rivals,
  'random sequences: filesystem': modelFilesystem,
  'random sequences: sqlite': modelSqlite,
  'random sequences: git': modelGit,
  'generated arguments: filesystem': (site) => fuzz(site, 'filesystem'),
  'generated arguments: sqlite': (site) => fuzz(site, 'sqlite'),
  'generated arguments: git': (site) => fuzz(site, 'git'),
  'generated arguments: fetch': (site) => fuzz(site, 'fetch'),
  'generated arguments: code': (site) => fuzz(site, 'code'),
  'random sequences: code': modelCode,
  'generated arguments: traffic': (site) => fuzz(site, 'traffic'),
  'input past the limits': pastLimits,
};

/** `scale` is the share of the full number of rounds. */
export async function runPart(name: string, seed: number, scale: number): Promise<string> {
  await using site = new Site(seed, scale);
  const outcome = await (PARTS[name] as (typeof PARTS)[string])(site);
  await site.assertTidy();
  return outcome;
}
