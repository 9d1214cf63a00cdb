export { capture } from './capture.ts';
export { type Check, stdioChecks } from './checks.ts';
export { environmentOf, type Launch } from './launch.ts';
export { type Reply, RawSession } from './raw-session.ts';
