/** A leaf's value, or a feature, its threshold, and the trees for values below it and from it on. */
export type Tree = number | [feature: number, threshold: number, below: Tree, above: Tree];

const LEAF = -1;

/** Decision trees whose answers add up, laid out flat for speed. */
export class Forest {
  readonly #roots: Int32Array;
  readonly #features: Int32Array;
  /** A threshold, or a leaf's value. */
  readonly #values: Float32Array;
  /** Where a node's second child is. Its first follows it. */
  readonly #aboves: Int32Array;

  constructor(trees: Tree[]) {
    const [features, values, aboves]: [number[], number[], number[]] = [[], [], []];
    const lay = (tree: Tree): number => {
      const node = features.length;
      const isLeaf = typeof tree === 'number';
      features.push(isLeaf ? LEAF : tree[0]);
      values.push(isLeaf ? tree : tree[1]);
      aboves.push(0);
      if (!isLeaf) {
        lay(tree[2]);
        aboves[node] = lay(tree[3]);
      }
      return node;
    };
    this.#roots = Int32Array.from(trees, lay);
    this.#features = Int32Array.from(features);
    this.#values = Float32Array.from(values);
    this.#aboves = Int32Array.from(aboves);
  }

  /** The sum for the row of features that begins at `start`. */
  judge(table: Float32Array, start: number): number {
    const roots = this.#roots;
    const features = this.#features;
    const values = this.#values;
    const aboves = this.#aboves;
    let sum = 0;
    for (let tree = 0; tree < roots.length; tree++) {
      let node = roots[tree] as number;
      for (let at = features[node] as number; at !== LEAF; at = features[node] as number) {
        const isBelow = (table[start + at] as number) < (values[node] as number);
        node = isBelow ? node + 1 : (aboves[node] as number);
      }
      sum += values[node] as number;
    }
    return sum;
  }
}
