import type { CapturedTool } from '@toolyard/manifest';
import { type Address, ConnectError, connect, type Failure, type Launch } from '@toolyard/probe';
import { mask } from '../mask.ts';

export interface Examination {
  failure?: Failure;
  message?: string;
  seconds?: number;
  /** Its first line on stdout that was not the protocol's. */
  noise?: string | undefined;
  tools?: CapturedTool[];
}

/** Starts a server, and lists its tools. */
export async function examine(
  target: Launch | Address,
  timeoutSeconds: number,
): Promise<Examination> {
  const start = performance.now();
  try {
    await using connection = await connect(target, { timeoutSeconds });
    const { client, noise } = connection;
    const { tools } = client.getServerCapabilities()?.tools
      ? await client.listTools(undefined, { timeout: timeoutSeconds * 1000 })
      : { tools: [] };
    return {
      seconds: (performance.now() - start) / 1000,
      noise: noise.find((line) => line.trim()),
      tools,
    };
  } catch (error) {
    return {
      failure: error instanceof ConnectError ? error.failure : 'protocol',
      message: mask((error as Error).message),
    };
  }
}
