const NUMBERED =
  /^(?:(?:chapter|section|appendix|annex|article|§) ?)?(\d{1,3}(?:\.\d{1,3})*|[A-Z](?:\.\d{1,3})+)\.?(?:[:)]?\s+|$)/i;

/** Divides "3.4. Terms" or "Chapter 3 Terms" into its number, which may be empty, and its words. */
export function splitTitle(title: string): { number: string; words: string } {
  const [lead = '', number = ''] = NUMBERED.exec(title) ?? [];
  return { number, words: title.slice(lead.length) };
}
