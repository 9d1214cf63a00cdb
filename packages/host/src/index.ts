export { errorCode, explain, ToolError } from './errors.ts';
export {
  removeEmptyFolder,
  removeFile,
  removeTree,
  removeTreeAsync,
  rename,
} from './files/entries.ts';
export { identityOf } from './files/identity.ts';
export { assertRegular, headOf, RegularFile } from './files/regular-file.ts';
export {
  assertUnchanged,
  assertWritable,
  flush,
  replaceFile,
  writeInPlace,
} from './files/replace.ts';
export { formatSize } from './files/size.ts';
export { withTemporary } from './files/temporary.ts';
export { assertVacant, renameToVacant, statsOf } from './files/vacancy.ts';
export { assertNoWriter } from './files/writers.ts';
export { interruptible } from './interruptible.ts';
export { Claim } from './locks/claim.ts';
export { Locks, type Scratch } from './locks/locks.ts';
export { Pacer } from './pacer.ts';
export {
  entriesIn,
  type FolderEntry,
  hasEscapes,
  namesIn,
  onDisk,
  pathOfBytes,
  readLink,
  upToFirstEscape,
} from './paths/byte-names.ts';
export { type AllowedFolder, type ConfinedPath, Confinement } from './paths/confinement.ts';
export { isCredentialPath } from './paths/credentials.ts';
export { fixedNamesOf, globMatcher, negatedBy } from './paths/globs.ts';
export { IgnoreRules } from './paths/ignore-rules.ts';
export { expandHome, nativePath } from './paths/native-path.ts';
export {
  isWithin,
  overlaps,
  realEntry,
  realPath,
  withForwardSlashes,
} from './paths/real-path.ts';
export { isForeignShare } from './paths/windows-paths.ts';
export { commandPath } from './processes/commands.ts';
export {
  childProcesses,
  endTree,
  HAS_PROCESS_GROUPS,
  isGone,
  programPath,
} from './processes/programs.ts';
export { readRecords } from './processes/records.ts';
export { Slots } from './processes/slots.ts';
export { type PooledWorker, WorkerPool } from './processes/worker-pool.ts';
export { stateFolderOf } from './state-folder.ts';
export { localTime, parseTime, TIME_EXAMPLES } from './time.ts';
