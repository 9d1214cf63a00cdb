import type { CapturedTool } from '@toolyard/manifest';
import { ConnectError, connect, type Failure } from '@toolyard/probe';
import { maskEchoes, type Target } from '../masking/echoes.ts';

export interface Examination {
  failure?: Failure;
  message?: string;
  seconds?: number;
  /** Its first line on stdout that was not the protocol's. */
  noise?: string | undefined;
  tools?: CapturedTool[];
}

/** Starts a server, and lists its tools. */
export async function examine(target: Target, timeoutSeconds: number): Promise<Examination> {
  const start = performance.now();
  try {
    await using connection = await connect(target, { timeoutSeconds });
    const { client, noise } = connection;
    const { tools } = client.getServerCapabilities()?.tools
      ? await client.listTools(undefined, { timeout: timeoutSeconds * 1000 })
      : { tools: [] };
    const line = noise.find((text) => text.trim());
    return {
      seconds: (performance.now() - start) / 1000,
      noise: line && maskEchoes(line, target),
      tools,
    };
  } catch (error) {
    return {
      failure: error instanceof ConnectError ? error.failure : 'protocol',
      message: maskEchoes((error as Error).message, target),
    };
  }
}
