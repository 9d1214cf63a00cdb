// Writes new config text. The libraries that read and edit files are too large for a web page.
import type { Client, Entry, Format } from './client.ts';

export const isRecord = (value: unknown): value is Entry =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** A JSON string is also a TOML one and a YAML one. */
const scalar = (value: unknown): string => JSON.stringify(value);

export const tomlKey = (key: string): string => (/^[\w-]+$/.test(key) ? key : scalar(key));

export function tomlValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(tomlValue).join(', ')}]`;
  if (!isRecord(value)) return scalar(value);
  const pairs = tomlPairs(value);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

const tomlPairs = (record: Entry): string[] =>
  Object.entries(record).map(([key, value]) => `${tomlKey(key)} = ${tomlValue(value)}`);

export function tomlTable(path: string[], record: Entry): string {
  return `${[`[${path.map(tomlKey).join('.')}]`, ...tomlPairs(record)].join('\n')}\n`;
}

/** Bare only where no version of YAML could take it for anything but a string. */
function yamlScalar(value: unknown): string {
  const isBare =
    typeof value === 'string' &&
    /^[a-z][\w.-]*$/i.test(value) &&
    !/^(y|n|yes|no|on|off|true|false|null|e[\d-].*)$/i.test(value);
  return isBare ? value : scalar(value);
}

/** The lines of a block, with nested ones indented by `step`. */
export function yamlLines(value: unknown[] | Entry, step = '  '): string[] {
  const isBlock = (part: unknown): part is unknown[] | Entry =>
    typeof part === 'object' && part !== null && Object.keys(part).length > 0;
  if (Array.isArray(value)) {
    return value.flatMap((item) =>
      (isBlock(item) ? yamlLines(item, step) : [yamlScalar(item)]).map(
        (line, index) => (index ? '  ' : '- ') + line,
      ),
    );
  }
  return Object.entries(value).flatMap(([key, part]) =>
    isBlock(part)
      ? [`${yamlScalar(key)}:`, ...yamlLines(part, step).map((line) => step + line)]
      : [`${yamlScalar(key)}: ${yamlScalar(part)}`],
  );
}

/** One entry as its client's file would have it. The lines depend on its shape, and not on its texts. */
export function entryLines({ format, root, isList }: Client, name: string, entry: Entry): string[] {
  if (format === 'yaml') return yamlLines(isList ? [entry] : { [name]: entry });
  const text =
    format === 'toml'
      ? tomlTable([root, name], entry)
      : `${scalar(name)}: ${JSON.stringify(entry, null, 2)}`;
  return text.trimEnd().split('\n');
}

/** A whole file. In TOML, each entry under a top-level key becomes a table. */
export function render(document: Entry, format: Format): string {
  if (format === 'json') return `${JSON.stringify(document, null, 2)}\n`;
  if (format === 'yaml') return `${yamlLines(document).join('\n')}\n`;
  return Object.entries(document as Record<string, Record<string, Entry>>)
    .flatMap(([root, entries]) =>
      Object.entries(entries).map(([name, entry]) => tomlTable([root, name], entry)),
    )
    .join('\n');
}
