import quickselect from 'quickselect';

/** An id fits below a score in one number, which sorts natively. */
const ID_RANGE = 2 ** 22;

/** Ids in order. An array is one. */
export interface Ranking {
  readonly length: number;
  slice(start: number, end: number): number[];
}

/** Best score first. Few searches go past their first page, so that alone is sorted at first. */
export function byScore(ids: number[], scores: Float64Array): Ranking {
  const keys = new Float64Array(ids.length);
  for (let index = 0; index < ids.length; index++) {
    const id = ids[index] as number;
    keys[index] = Math.floor(2 ** 30 - (scores[id] as number) * 1e5) * ID_RANGE + id;
  }
  let sorted = 0;
  return {
    length: keys.length,
    slice: (start, end) => {
      if (sorted < Math.min(end, keys.length)) {
        sorted = sorted === 0 ? Math.min(end, keys.length) : keys.length;
        if (sorted < keys.length) quickselect(keys as unknown as number[], sorted);
        keys.subarray(0, sorted).sort();
      }
      return Array.from(keys.subarray(start, end), (key) => key & (ID_RANGE - 1));
    },
  };
}
