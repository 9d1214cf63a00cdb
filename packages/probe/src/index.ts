export { capture, inspect } from './capture.ts';
export { type Check, stdioChecks } from './checks.ts';
export {
  type Address,
  ConnectError,
  type Connection,
  connect,
  type Failure,
} from './connection.ts';
export { environmentOf, type Launch } from './launch.ts';
export { measureTools } from './measure.ts';
export { RawSession, type Reply } from './raw-session.ts';
