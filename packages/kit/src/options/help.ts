import { commandOf, type ServerDefinition } from '../server.ts';
import { commonOptions } from './common.ts';
import { flagOf, type Option, type Options, variableOf } from './option.ts';
import { remoteOptions } from './remote.ts';

const FLAG_WIDTH = 28;

export function helpText(server: ServerDefinition): string {
  const positional = Object.values(server.options).find((option) => option.positional);
  const operands = positional ? ` [${positional.placeholder}...]` : '';
  return [
    `Usage: ${commandOf(server)} [options]${operands}`,
    '',
    server.package.description,
    ...section('Options', server.options),
    ...section('Options of every server', commonOptions),
    line('--help', 'Show this text'),
    line('--version', 'Show the version'),
    ...section('Serving over HTTP', remoteOptions),
    '',
    'Each option is also a variable: --max-output is TOOLYARD_MAX_OUTPUT. A flag wins.',
    'In a variable, paths and globs are separated as in PATH.',
    '',
  ].join('\n');
}

function section(heading: string, options: Options): string[] {
  const lines = Object.entries(options).map(([name, option]) => {
    if (option.isSecret) return line(variableOf(name), option.description);
    const short = option.short ? `-${option.short}, ` : '';
    const value = option.kind === 'boolean' ? '' : ` ${option.placeholder ?? 'VALUE'}`;
    return line(`${short}--${flagOf(name)}${value}`, option.description + details(option));
  });
  return lines.length > 0 ? ['', `${heading}:`, ...lines] : [];
}

function details({ kind, choices, default: fallback }: Option): string {
  if (kind === 'list') return ' (may repeat)';
  if (kind === 'boolean' || fallback === undefined) return '';
  return `${choices ? `: ${choices.join(', ')}` : ''} (default ${fallback})`;
}

function line(flag: string, description: string): string {
  return `  ${flag.padEnd(FLAG_WIDTH - 2)}  ${description}`;
}
