import { ToolError } from '@toolyard/kit';
import { spell, type Value } from '../sql/values.ts';
import type { WriteFormat } from './format.ts';

export const writeJson: WriteFormat = ({ names, rows }, write) => {
  const objectOf = objectWriter(names);
  let separator = '\n';
  write('[');
  for (const values of rows) {
    write(separator + objectOf(values));
    separator = ',\n';
  }
  write('\n]\n');
  return [];
};

export const writeJsonLines: WriteFormat = ({ names, rows }, write) => {
  const objectOf = objectWriter(names);
  for (const values of rows) write(`${objectOf(values)}\n`);
  return [];
};

function objectWriter(names: string[]): (values: Value[]) => string {
  const repeated = names.find((name, at) => names.indexOf(name) < at);
  if (repeated !== undefined) {
    throw new ToolError(`Two columns are called ${repeated}, and a JSON object would keep one.`, {
      hint: 'Rename one with AS.',
    });
  }
  const keys = names.map((name) => JSON.stringify(name));
  return (values) => `{${values.map((value, at) => `${keys[at]}:${spell(value)}`).join(',')}}`;
}
