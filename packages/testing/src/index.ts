export { type Launch, RawSession } from '@toolyard/probe';
export {
  CLIENTS,
  type ClientKind,
  type ConnectOptions,
  connect,
  type TestClient,
  type ToolOutcome,
} from './client.ts';
export { type ContractOptions, contractSuite } from './contract.ts';
export { connectForTest, type Files, snapshotOf, temporaryFolder, writeFiles } from './fixtures.ts';
export { generatedFilesSuite } from './generated.ts';

import './matchers.ts';
