import { doubtOnPath, outlineJson, selectJson } from '@toolyard/documents/json';
import { applyView, type Block, type Reading, type View } from '@toolyard/documents/views';

export { recordsOf } from './json-records.ts';

/** The shape of JSON, or what a JSONPath reaches in it. */
export function readJson(text: string, url: string, view: View): Reading {
  const { selector } = view;
  if (!selector || view.outline) return { text: outlineJson(text, selector), remarks: [] };
  const lines = selectJson(text, selector);
  const main = (): Block[] => lines.map((line) => ({ text: line, level: 0, anchors: [] }));
  const reading = applyView({ verbatim: lines.join('\n'), main }, url.replace(/#.*/, ''), view);
  if (lines.length > 1) reading.remarks.push(`${lines.length} values match.`);
  const doubt = doubtOnPath(text, selector);
  if (doubt) reading.remarks.push(doubt);
  return reading;
}

/** The same JSON with `\u00fc` as `ü` and `\/` as `/`, so that words are found as a person spells them. */
export function unescaped(json: string): string {
  return json.replace(/(?:\\u[\da-fA-F]{4})+|\\./g, (written) =>
    written.length > 2 || written === '\\/'
      ? JSON.stringify(JSON.parse(`"${written}"`)).slice(1, -1)
      : written,
  );
}
