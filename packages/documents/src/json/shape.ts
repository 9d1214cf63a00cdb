import { type Json, stepTo, typeOf, writeJson } from './parse.ts';

/** An object with more keys than this, and values that are alike, is a table by key. */
const MANY_KEYS = 20;
const MOST_KEYS = 200;
const SAMPLE_LENGTH = 50;

type JsonObject = Record<string, Json>;

/** All the values that one JSONPath reaches. */
interface Place {
  path: string;
  values: Json[];
  /** How many objects could have had this key. */
  owners?: number;
}

/** A line for each JSONPath, with its types, sizes and a sample. The upper levels come first. */
export function shapeOf(values: Json[], path: string): string {
  const places: Place[] = [{ path, values }];
  const lines: string[] = [];
  for (const place of places) {
    const arrays = place.values.filter((value) => Array.isArray(value));
    const objects = place.values.filter((value) => typeOf(value) === 'object') as JsonObject[];
    const fields = fieldsOf(objects);
    const isKeyed = areKeysData(fields);
    lines.push(`${place.path}: ${describe(place, arrays, isKeyed ? [...fields.keys()] : [])}`);

    const items = arrays.flat();
    if (items.length > 0) places.push({ path: `${place.path}[*]`, values: items });
    if (isKeyed) places.push({ path: `${place.path}.*`, values: [...fields.values()].flat() });
    else
      for (const [key, values] of fields)
        places.push({ path: place.path + stepTo(key), values, owners: objects.length });
  }
  return lines.join('\n');
}

function fieldsOf(objects: JsonObject[]): Map<string, Json[]> {
  const fields = new Map<string, Json[]>();
  for (const object of objects) {
    for (const key in object) {
      const values = fields.get(key) ?? [];
      values.push(object[key] as Json);
      fields.set(key, values);
    }
  }
  return fields;
}

/** Keys such as versions, dates and ids are data, and no part of the shape. */
function areKeysData(fields: Map<string, Json[]>): boolean {
  if (fields.size <= MANY_KEYS || fields.size > MOST_KEYS) return fields.size > MOST_KEYS;
  const samples = [...fields.values()].map(([first]) => first as Json);
  if (samples.every((value) => typeOf(value) === 'object')) {
    const shared = fieldsOf(samples as JsonObject[]).values();
    if ([...shared].some(({ length }) => length === samples.length)) return true;
  }
  return [...fields.keys()].every((key) => /^v?\d/.test(key));
}

function describe({ values, owners = 0 }: Place, arrays: Json[][], keys: string[]): string {
  const types = [...new Set(values.map(typeOf))].map((type) => {
    if (type === 'array') return `array of ${rangeOf(arrays.map(({ length }) => length))}`;
    if (type !== 'object' || keys.length === 0) return type;
    const [first, second, last] = [0, 1, -1].map((at) => sampleOf(keys.at(at) as string));
    return `object with ${keys.length} keys (${first}, ${second} … ${last})`;
  });
  const sample = values.find((value) => typeof value !== 'object' && value !== '');
  return [
    types.join(' or '),
    values.length < owners && `in ${values.length} of ${owners}`,
    sample !== undefined && `${values.length > 1 ? 'such as ' : ''}${sampleOf(sample)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function rangeOf(lengths: number[]): string {
  const [least, most] = [
    lengths.reduce((a, b) => Math.min(a, b)),
    lengths.reduce((a, b) => Math.max(a, b)),
  ];
  return least === most ? `${most}` : `${least} to ${most}`;
}

function sampleOf(value: Json): string {
  if (typeOf(value) !== 'string' || (value as string).length <= SAMPLE_LENGTH)
    return writeJson(value);
  const text = value as string;
  return `${writeJson(text.slice(0, SAMPLE_LENGTH))}… (${text.length} characters)`;
}
