import { Forest, type Tree } from './forest.ts';
import file from './model.json' with { type: 'json' };
import type { Weights } from './weights.ts';
import type { Lexicon } from './word-features.ts';

interface Model {
  lexicon: Lexicon;
  byShape: Forest;
  byAll: Forest;
}

const weightsOf = (entries: unknown): Weights => new Map(entries as [string, number][]);
const forestOf = (trees: unknown): Forest => new Forest(trees as Tree[]);

let model: Model | undefined;

/** What `pnpm train:fetch` learned. It must be run again whenever a feature changes. */
export function trainedModel(): Model {
  model ??= {
    lexicon: {
      names: weightsOf(file.names),
      texts: weightsOf(file.texts),
      headings: weightsOf(file.headings),
      kinds: file.kinds.map(weightsOf),
    },
    byShape: forestOf(file.byShape),
    byAll: forestOf(file.byAll),
  };
  return model;
}
