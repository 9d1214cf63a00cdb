import { DocumentError } from '../errors.ts';
import { parseJson, wouldChange, writeJson } from './parse.ts';
import { type Selection, select } from './select.ts';
import { shapeOf } from './shape.ts';

export { diffJson } from './diff.ts';
export { doubtOnPath } from './select.ts';

const HINTED_LINES = 30;

/** The shape of JSON or JSON Lines, or of what a JSONPath reaches in it: a line for each path. */
export function outlineJson(text: string, selector?: string): string {
  if (!selector) return shapeOf([parseJson(text, wouldChange)], '$');
  const values = matchesOf(text, selector).matches.map(({ value }) => value);
  return shapeOf(values, selector);
}

/**
 * What a JSONPath reaches, as compact JSON with its numbers unchanged.
 * Where it can reach several values, each has a line that starts with its own path.
 */
export function selectJson(text: string, selector: string): string[] {
  const { matches, isSingular } = matchesOf(text, selector);
  return matches.map(({ path, value }) => (isSingular ? '' : `${path}: `) + writeJson(value));
}

function matchesOf(text: string, selector: string): Selection {
  const selection = select(text, selector);
  if (selection.matches.length > 0) return selection;
  throw new DocumentError(`Nothing matches the JSONPath ${selector}`, {
    hint: outlineJson(text).split('\n', HINTED_LINES).join('\n'),
  });
}
