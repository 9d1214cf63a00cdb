// Evidence from a page's shape alone. No class, id or word has a part in it, so it holds in any language.
import { type Box, mix, type Piece } from './pieces.ts';
import { Role } from './roles.ts';
import type { Describe, Row } from './rows.ts';
import { Sums, share } from './sums.ts';
import type { Survey } from './survey.ts';

const ROLES = Object.values(Role);
const SAMPLE_LENGTH = 200;
const OPENING_LENGTH = 40;
const WIDER_BOXES = 4;
const NEIGHBOURS = [-2, -1, 1, 2];
const WINDOW = 6;
const PRICE = /[$€£¥₹] ?\d|\d ?€/;
/** schema.org's types, in groups that are laid out alike. */
const KINDS = [
  /DiscussionForumPosting|QAPage/,
  /Article|BlogPosting/,
  /Product/,
  /CollectionPage|ItemList/,
  /FAQPage/,
  /Service|LocalBusiness/,
];

export function shapeFeatures(page: Survey): Describe {
  const { pieces, size, prose, linked, metadata, byPath, byText, byFlow } = page;
  const prices = new Sums(pieces, ({ text }) => +(text.length < SAMPLE_LENGTH && PRICE.test(text)));
  const ofPage = [
    prose.total,
    share(prose.total, size.total),
    share(prices.total, pieces.length),
    pieces.filter(({ box }) => box.tag === 'pre').length,
    page.boxes.filter(({ tag }) => tag === 'article').length,
    +pieces.some(({ box }) => box.roles & Role.main),
    +(metadata.type === 'article'),
    +metadata.type.includes('product'),
    ...KINDS.map((kind) => +metadata.schemaTypes.some((type) => kind.test(type))),
  ];
  const ofBox = boxFeatures(page, prices);
  const ofGroups = [
    byText.sum(() => 1),
    byPath.sum(() => 1),
    byPath.sum((piece) => share(piece.prose, prose.total)),
    byFlow.sum(() => 1),
    byFlow.sum((piece) => piece.prose),
  ];
  const flowProse = ofGroups.at(-1) as Float64Array;
  const most = flowProse.reduce((a, b) => Math.max(a, b), 0);
  const densest = pieces[flowProse.indexOf(most)];
  const anchors = [page.title, densest].map((piece) => ({ piece, shared: page.sharedWith(piece) }));

  return (piece, row) => {
    const { index, box } = piece;
    describeText(piece, row);
    row.add(page.titleShare(piece));
    row.add(+metadata.description.includes(piece.text.slice(0, OPENING_LENGTH)));
    row.add(+(byText.leaders[index] !== index));
    row.add(prices.between(index, index + 1));
    for (const role of ROLES) row.add(box.roles & role ? 1 : 0);
    row.addAll(ofPage);
    for (const sums of ofGroups) row.add(sums[index] as number);
    row.add(share(flowProse[index] as number, most));
    row.add(share(size.before(index), size.total));
    row.add(share(prose.before(index), prose.total));
    for (const { piece: anchor, shared } of anchors) {
      const around = shared[index] as Box;
      row.add(index - (anchor?.index ?? 0));
      row.add(prose.between(anchor?.index ?? 0, index));
      row.add(linked.between(anchor?.index ?? 0, index));
      row.add(share(size.in(around), size.total));
      row.add(box.depth - around.depth);
      row.add((anchor?.box.depth ?? 0) - around.depth);
    }
    for (let step = 0, wider = box.wider; step < WIDER_BOXES; step++, wider = wider.wider)
      row.addAll(ofBox(wider));
    for (const offset of NEIGHBOURS) {
      const other = pieces[index + offset];
      row.add(other?.size ?? 0);
      row.add(other?.linkShare ?? 1);
      row.add(other?.level ?? 0);
      row.add(other ? box.depth - box.reaching(other.index).depth : box.depth);
    }
    row.add(prose.between(index - WINDOW, index));
    row.add(prose.between(index + 1, index + 1 + WINDOW));
    const section = page.sections[index] ?? box;
    row.add(pieces[section.first]?.level ?? 0);
    row.add(pieces[section.first]?.linkShare ?? 0);
    row.add(index - section.first);
    row.add(prose.in(section));
    row.add(share(linked.in(section), size.in(section)));
  };
}

function describeText(piece: Piece, row: Row): void {
  const { text, written, box } = piece;
  const length = Math.min(text.length, SAMPLE_LENGTH);
  let digits = 0;
  let capitals = 0;
  let commas = 0;
  for (let at = 0; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 0x30 && code <= 0x39) digits++;
    else if (code >= 0x41 && code <= 0x5a) capitals++;
    else if (code === 0x2c) commas++;
  }
  row.add(piece.size);
  row.add(piece.level);
  row.add(box.links);
  row.add(box.pictures);
  row.add(box.end - box.first);
  row.add(piece.linkShare);
  row.add(piece.jumping / written);
  row.add(piece.bold / written);
  row.add(piece.italic / written);
  row.add(piece.code / written);
  row.add(piece.control / written);
  row.add(piece.unseen / written);
  row.add(digits / length);
  row.add(capitals / length);
  row.add(commas);
  row.add(+piece.endsSentence);
  row.add(+text.endsWith('?'));
  row.add(+text.endsWith(':'));
  row.add(+/…|\.\.\./.test(text.slice(-20)));
  row.add(+(box.tag === 'p'));
  row.add(+(box.tag === 'li'));
  row.add(+(box.tag === 'pre'));
  row.add(+(box.tag === 'table'));
}

function boxFeatures(page: Survey, prices: Sums): (box: Box) => number[] {
  const { pieces, size, prose, linked, headings } = page;
  // Cards of a listing and posts of a thread are reached by the same tags, and begin alike.
  const shapeOf = (box: Box): number => mix(box.path ^ (pieces[box.first]?.box.path ?? 0), '.');
  const alike = new Map<number, { count: number; prose: number }>();
  for (const box of page.boxes) {
    if (box.end - box.first < 2) continue;
    const kin = alike.get(shapeOf(box)) ?? { count: 0, prose: 0 };
    alike.set(shapeOf(box), kin);
    kin.count++;
    kin.prose += prose.in(box);
  }
  const known = new Map<Box, number[]>();
  return (box) => {
    let features = known.get(box);
    if (features) return features;
    const count = box.end - box.first;
    const kin = alike.get(shapeOf(box));
    features = [
      count,
      share(size.in(box), count),
      share(linked.in(box), size.in(box)),
      share(prose.in(box), prose.total),
      share(headings.in(box), count),
      share(prices.in(box), count),
      share(box.pictures, count),
      share(box.controls, count),
      box.dates,
      kin?.count ?? 0,
      share(kin?.prose ?? 0, prose.total),
    ];
    known.set(box, features);
    return features;
  };
}
