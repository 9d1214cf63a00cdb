export { capture } from './capture.ts';
export { type Check, stdioChecks } from './checks.ts';
export { environmentOf, type Launch } from './launch.ts';
export { RawSession, type Reply } from './raw-session.ts';
