import { table } from './terminal.ts';
import { COMMON, type CommandName, type Option, USAGE, type Usage } from './usage.ts';

export function overview(): string {
  const commands = Object.entries(USAGE).map(([name, { summary }]) => [`  ${name}`, summary]);
  return `Usage: toolyard COMMAND [options]

Find, install, check and call MCP servers.

${table(commands)}

Each command has --help and --json. toolyard --version prints the version.
Exit codes: 0 done, 1 failed, 2 wrong usage or an answer is needed, 130 cancelled.`;
}

export function helpFor(name: CommandName): string {
  const { summary, operands, takesRest, details, options }: Usage = USAGE[name];
  const rows = Object.entries<Option>({ ...options, ...COMMON }).map(
    ([key, { short, value, description }]) => [
      `  ${short ? `-${short},` : '   '} --${key}${value ? ` ${value}` : ''}`,
      description,
    ],
  );
  const line = [
    'Usage: toolyard',
    name,
    operands,
    '[options]',
    takesRest && '[-- server arguments]',
  ];
  return [line.filter(Boolean).join(' '), `${summary}.`, details, table(rows)]
    .filter(Boolean)
    .join('\n\n');
}
