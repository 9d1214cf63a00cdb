import { serveStdio } from '@toolyard/transport';
import { explain, UsageError } from './errors.ts';
import { commonOptions } from './options/common.ts';
import { helpText } from './options/help.ts';
import { parseOptions } from './options/parse.ts';
import { openService } from './protocol/service.ts';
import { commandOf, type ServerDefinition } from './server.ts';

const USAGE_EXIT_CODE = 2;

/** Runs a server as a command: reads its options, opens it and serves it. */
export async function run(server: ServerDefinition): Promise<void> {
  const args = process.argv.slice(2);
  if (args.includes('--help') || args.includes('-h')) {
    process.stdout.write(helpText(server));
    return;
  }
  if (args.includes('--version')) {
    process.stdout.write(`${server.package.version}\n`);
    return;
  }
  try {
    const options = parseOptions({ ...server.options, ...commonOptions }, args, process.env);
    await serveStdio(() => openService(server, options));
  } catch (error) {
    const reason = error instanceof UsageError ? error.message : explain(error);
    if (!reason) throw error;
    const command = commandOf(server);
    process.stderr.write(`${command}: ${reason}\nSee ${command} --help.\n`);
    process.exit(USAGE_EXIT_CODE);
  }
}
