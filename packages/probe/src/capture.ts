import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { type Capabilities, capabilitiesSchema } from '@toolyard/manifest';
import type { Launch } from './launch.ts';

/**
 * Starts a server and asks what it offers, calling no tool. The resources themselves are left
 * out: they name the user's own files and data.
 */
export async function capture(launch: Launch): Promise<Capabilities> {
  const transport = new StdioClientTransport({ ...launch, stderr: 'pipe' });
  let stderr = '';
  transport.stderr?.on('data', (chunk) => {
    stderr = (stderr + chunk).slice(-2000);
  });
  const client = new Client(
    { name: 'toolyard-probe', version: '1' },
    { versionNegotiation: { mode: 'auto' } },
  );
  try {
    await client.connect(transport);
    const offers = client.getServerCapabilities() ?? {};
    return capabilitiesSchema.parse({
      server: client.getServerVersion(),
      protocolVersion: client.getNegotiatedProtocolVersion(),
      instructions: client.getInstructions(),
      tools: offers.tools ? (await client.listTools()).tools : [],
      resourceTemplates: offers.resources
        ? (await client.listResourceTemplates()).resourceTemplates
        : [],
      prompts: offers.prompts ? (await client.listPrompts()).prompts : [],
    });
  } catch (cause) {
    const said = stderr && `\nIt wrote:\n${stderr}`;
    throw new Error(`Could not probe ${launch.command}: ${(cause as Error).message}${said}`, {
      cause,
    });
  } finally {
    await client.close();
  }
}
