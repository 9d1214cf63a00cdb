// Rules for what links tell of a text: where its notes are, and that it documents code.
import { unescape as decodePercents } from 'node:querystring';
import type { Box, Piece } from '../pieces.ts';
import { AROUND, Role } from '../roles.ts';
import { Sums } from '../sums.ts';
import { type Choice, keptSizes, MUCH, NEARLY_ALL } from './choice.ts';

const MOST_IN_NOTE = 8;
const LEAST_NAMES = 3;
const LEAST_IN_LISTING = 60;

/** What a kept sentence refers to within the page, such as a footnote, is part of what it says. */
export function keepReferred({ page: { pieces, jumps, places }, kept }: Choice): void {
  const placeOf = (id: string): number | undefined =>
    places.get(id) ?? places.get(decodePercents(id));
  const starts = new Set(jumps.map(({ id }) => placeOf(id)));
  for (const { id, from } of jumps) {
    const [source, target] = [pieces[from], pieces[placeOf(id) ?? -1]];
    // A link that is most of its block, or leads back up, is for getting about.
    if (!source || !target || !kept[from] || source.linkShare > NEARLY_ALL || target.index <= from)
      continue;
    if (target.level || target.box.roles & (Role.navigation | Role.dialog | Role.form)) continue;
    const end = endOfNote(target);
    kept[target.index] = true;
    for (let at = target.index + 1; at < end && !starts.has(at); at++) kept[at] = true;
  }
}

/** With the widest of the small boxes that a piece opens. */
function endOfNote({ box, index }: Piece): number {
  let end = index + 1;
  for (
    let at: Box | undefined = box;
    at?.first === index && at.end - index <= MOST_IN_NOTE;
    at = at.parent
  )
    end = at.end;
  return end;
}

/** Where many links are code, they are the names that a reference describes, and no sign of a menu. */
export function keepReference({ page, kept }: Choice): void {
  const { pieces } = page;
  const names = pieces.filter(
    ({ linkedCode, box }) => linkedCode > 0 && !(box.roles & (AROUND | Role.aside)),
  );
  // A table of methods is one piece, however many names it lists.
  const isListed = names.some(({ linkedCode }) => linkedCode >= LEAST_IN_LISTING);
  if (names.length < LEAST_NAMES && !isListed) return;
  const code = new Sums(pieces, ({ linkedCode, box }) => (box.roles & AROUND ? 0 : linkedCode));
  const linked = new Sums(pieces, ({ linked, box }) => (box.roles & AROUND ? 0 : linked));
  const holder = page.holderOf(keptSizes(page, kept), NEARLY_ALL);
  // The widest box of such links around the text, within the page's main part.
  let body: Box | undefined;
  for (
    let box: Box | undefined = holder;
    box && !(holder.roles & ~box.roles & Role.main);
    box = box.parent
  ) {
    if (code.in(box) > MUCH * linked.in(box)) body = box;
    else if (body) break;
  }
  if (!body) return;
  for (const { index, box, control } of pieces.slice(body.first, body.end))
    kept[index] ||=
      !(box.roles & ~body.roles & (AROUND | Role.aside | Role.form | Role.noscript)) &&
      control === 0;
}
