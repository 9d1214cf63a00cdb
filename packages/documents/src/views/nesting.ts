// In source code, YAML and JSON, indentation says what a line belongs to.

/** How much is given of what is nested under a line. */
const OPENING = 1500;

/** The lines that the wanted ones are nested in, and the first of those nested in them. */
export function relatedLines(pieces: string[], isWanted: (index: number) => boolean): Set<number> {
  const related = new Set<number>();
  const outer: { index: number; indent: number }[] = [];
  let opening = { indent: 0, room: 0 };
  for (const [index, piece] of pieces.entries()) {
    // A long line comes in several pieces.
    if (index === 0 || pieces[index - 1]?.endsWith('\n')) {
      const indent = piece.search(/\S/);
      if (indent < 0) continue;
      while ((outer.at(-1)?.indent ?? -1) >= indent) outer.pop();
      outer.push({ index, indent });
      if (indent <= opening.indent) opening.room = 0;
    }
    if (opening.room > 0 && (outer.at(-1)?.indent ?? 0) > opening.indent) related.add(index);
    opening.room -= piece.length;
    if (!isWanted(index)) continue;
    for (const line of outer) related.add(line.index);
    if (opening.room <= 0) opening = { indent: outer.at(-1)?.indent ?? 0, room: OPENING };
  }
  return related;
}
