export { describeEntry, directionOfReverting, type Entry, entriesOf, pathsOf } from './changes.ts';
export { type Choice, chooseById } from './choose.ts';
export { obstacleTo, rehearse } from './foresee.ts';
export { History, type HistorySettings } from './history.ts';
export type { Draft, Recorder } from './recorder.ts';
export { ChangedSince, type Outcome, type Restorer } from './restorer.ts';
export { canReverse, entriesIn, reverse, type View, whileReversing } from './reverse.ts';
export type { Author, Detail, Direction, Step } from './step.ts';
