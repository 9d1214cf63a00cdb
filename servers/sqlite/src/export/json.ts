import { ToolError } from '@toolyard/kit';
import { spell, type Value } from '../sql/values.ts';
import type { WriteFormat } from './format.ts';

export const writeJson: WriteFormat = ({ names, forEach }, write) => {
  const objectOf = objectWriter(names);
  let separator = '\n';
  write('[');
  forEach((values) => {
    write(separator + objectOf(values));
    separator = ',\n';
  });
  write('\n]\n');
  return [];
};

export const writeJsonLines: WriteFormat = ({ names, forEach }, write) => {
  const objectOf = objectWriter(names);
  forEach((values) => write(`${objectOf(values)}\n`));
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
