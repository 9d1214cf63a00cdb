// Gradient-boosted trees for a yes-or-no label, grown on histograms of binned features.
import type { Tree } from '../../../../servers/fetch/src/extract/forest.ts';

const BINS = 32;
const LEAVES = 14;
const LEARNING_RATE = 0.12;
/** About this many rows are drawn for a tree, the worst judged most often. */
const ROWS_DRAWN = 5000;
/** In the unit of the weights, in which a page is about 1. Smaller leaves learn single pages by heart. */
const SMOOTHING = 10;
const LEAST_CURVATURE = 2.5;

export interface Example {
  features: Float32Array;
  /** From 0 to 1. */
  label: number;
  weight: number;
}

interface Split {
  gain: number;
  feature: number;
  bin: number;
}

interface Node {
  rows: Int32Array;
  /** The sums of slopes and of curvatures, for each bin of each drawn feature. */
  histogram: Float64Array;
  split: Split;
  value: number;
  children?: [Node, Node];
}

const rounded = (value: number, digits: number): number => Number(value.toPrecision(digits));

/** Examples with each feature reduced to the number of its bin. */
export class Booster {
  readonly #examples: Example[];
  readonly #edges: number[][] = [];
  readonly #bins: Uint8Array[];
  readonly #shares: number[];
  readonly #spare: Int32Array;

  /** `shares` has each feature's chance of being offered to a tree. */
  constructor(examples: Example[], shares: number[]) {
    const width = shares.length;
    this.#shares = shares;
    this.#spare = new Int32Array(examples.length);
    this.#examples = examples;
    this.#bins = Array.from({ length: width }, () => new Uint8Array(examples.length));
    const stride = Math.ceil(examples.length / 3000);
    const sample = examples.filter((_, row) => row % stride === 0);
    for (let feature = 0; feature < width; feature++) {
      const values = Float32Array.from(
        sample,
        ({ features }) => features[feature] as number,
      ).sort();
      // Many features are mostly at their least, which would take up all the bins.
      const higher = values.filter((value) => value > (values[0] as number));
      const edges = Array.from({ length: BINS - 1 }, (_, bin) =>
        rounded(higher[Math.floor((bin * higher.length) / (BINS - 1))] ?? 1, 2),
      );
      this.#edges.push([...new Set(edges)].map(Math.fround));
    }
    for (let row = 0; row < examples.length; row++) {
      const { features } = examples[row] as Example;
      for (let feature = 0; feature < width; feature++) {
        const edges = this.#edges[feature] as number[];
        const value = features[feature] as number;
        let bin = 0;
        for (let step = BINS / 2; step > 0; step >>= 1)
          if (bin + step <= edges.length && value >= (edges[bin + step - 1] as number)) bin += step;
        (this.#bins[feature] as Uint8Array)[row] = bin;
      }
    }
  }

  /** Grows trees on the examples that `isUsed` picks by their index. */
  train(count: number, isUsed: (row: number) => boolean, random: () => number): Tree[] {
    const used = Int32Array.from(this.#examples.keys()).filter(isUsed);
    const column = (key: 'label' | 'weight'): Float64Array =>
      Float64Array.from(this.#examples, (example) => example[key]);
    const [labels, weights] = [column('label'), column('weight')];
    const odds = new Float64Array(labels.length);
    const slopes = new Float64Array(odds.length);
    const curvatures = new Float64Array(odds.length);
    const divided = new Int32Array(used.length);
    return Array.from({ length: count }, () => {
      let total = 0;
      for (let at = 0; at < used.length; at++) {
        const row = used[at] as number;
        const chance = 1 / (1 + Math.exp(-(odds[row] as number)));
        slopes[row] = (weights[row] as number) * ((labels[row] as number) - chance);
        curvatures[row] = (weights[row] as number) * chance * (1 - chance);
        total += Math.abs(slopes[row]) + curvatures[row];
      }
      const drawn: number[] = [];
      // Steps of one through the rows' chances draw each row as often as its chance says.
      for (let at = 0, reached = random(); at < used.length; at++) {
        const row = used[at] as number;
        const stake = Math.abs(slopes[row] as number) + (curvatures[row] as number);
        const chance = Math.min(1, (stake * ROWS_DRAWN) / total);
        reached += chance;
        if (reached < 1) continue;
        reached--;
        (slopes[row] as number) /= chance;
        (curvatures[row] as number) /= chance;
        drawn.push(row);
      }
      const features = Int32Array.from(this.#shares.keys()).filter(
        (feature) => random() < (this.#shares[feature] as number),
      );
      const root = this.#grow(Int32Array.from(drawn), features, slopes, curvatures);
      divided.set(used);
      this.#apply(root, divided, odds);
      return this.#treeOf(root);
    });
  }

  #apply({ children, split, value }: Node, rows: Int32Array, odds: Float64Array): void {
    if (children) {
      const [below, above] = this.#divide(rows, split);
      this.#apply(children[0], below, odds);
      this.#apply(children[1], above, odds);
    } else for (let at = 0; at < rows.length; at++) (odds[rows[at] as number] as number) += value;
  }

  /** Sorts `rows` in place, into the two sides of a split. */
  #divide(rows: Int32Array, { feature, bin }: Split): [Int32Array, Int32Array] {
    const column = this.#bins[feature] as Uint8Array;
    const spare = this.#spare;
    let below = 0;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at] as number;
      // Writing to both sides is faster than a branch that cannot be predicted.
      rows[below] = row;
      spare[at - below] = row;
      below += +((column[row] as number) <= bin);
    }
    rows.set(spare.subarray(0, rows.length - below), below);
    return [rows.subarray(0, below), rows.subarray(below)];
  }

  #treeOf({ children, split: { feature, bin }, value }: Node): Tree {
    if (!children) return value;
    const threshold = rounded(this.#edges[feature]?.[bin] as number, 2);
    return [feature, threshold, this.#treeOf(children[0]), this.#treeOf(children[1])];
  }

  #grow(all: Int32Array, features: Int32Array, slopes: Float64Array, curves: Float64Array): Node {
    const histogramOf = (rows: Int32Array): Float64Array => {
      const histogram = new Float64Array(features.length * BINS * 2);
      for (let at = 0; at < features.length; at++) {
        const column = this.#bins[features[at] as number] as Uint8Array;
        for (let next = 0; next < rows.length; next++) {
          const row = rows[next] as number;
          const cell = (at * BINS + (column[row] as number)) * 2;
          (histogram[cell] as number) += slopes[row] as number;
          (histogram[cell + 1] as number) += curves[row] as number;
        }
      }
      return histogram;
    };
    const root = nodeOf(all, histogramOf(all), features);
    const leaves = [root];
    while (leaves.length < LEAVES) {
      const node = leaves.sort((a, b) => a.split.gain - b.split.gain).pop() as Node;
      if (node.split.gain <= 0) break;
      const sides = this.#divide(node.rows, node.split);
      // The larger side's histogram is what the smaller one leaves of their parent's.
      const smaller = sides[0].length < sides[1].length ? sides[0] : sides[1];
      const [counted, rest] = [histogramOf(smaller), node.histogram];
      for (let cell = 0; cell < rest.length; cell++)
        (rest[cell] as number) -= counted[cell] as number;
      node.children = sides.map((rows) =>
        nodeOf(rows, rows === smaller ? counted : rest, features),
      ) as [Node, Node];
      leaves.push(...node.children);
    }
    return root;
  }
}

function nodeOf(rows: Int32Array, histogram: Float64Array, features: Int32Array): Node {
  let [slope, curvature] = [0, 0];
  for (let bin = 0; bin < BINS; bin++) {
    slope += histogram[bin * 2] as number;
    curvature += histogram[bin * 2 + 1] as number;
  }
  const worth = (slopes: number, curvatures: number): number =>
    (slopes * slopes) / (curvatures + SMOOTHING);
  let split = { gain: 0, feature: 0, bin: 0 };
  for (let at = 0; at < features.length; at++) {
    let slopeBelow = 0;
    let curvatureBelow = 0;
    for (let bin = 0; bin < BINS - 1; bin++) {
      slopeBelow += histogram[(at * BINS + bin) * 2] as number;
      curvatureBelow += histogram[(at * BINS + bin) * 2 + 1] as number;
      if (Math.min(curvatureBelow, curvature - curvatureBelow) < LEAST_CURVATURE) continue;
      const gain =
        worth(slopeBelow, curvatureBelow) +
        worth(slope - slopeBelow, curvature - curvatureBelow) -
        worth(slope, curvature);
      if (gain > split.gain) split = { gain, feature: features[at] as number, bin };
    }
  }
  const value = Number(((LEARNING_RATE * slope) / (curvature + SMOOTHING)).toFixed(3));
  return { rows, histogram, split, value };
}
