import { Forest, type Tree } from './forest.ts';
import file from './model.json' with { type: 'json' };
import type { Lexicon, Weights } from './word-features.ts';

interface Model {
  lexicon: Lexicon;
  byShape: Forest;
  correction: Forest;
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
    },
    byShape: forestOf(file.byShape),
    correction: forestOf(file.correction),
  };
  return model;
}
