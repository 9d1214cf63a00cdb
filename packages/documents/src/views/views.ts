import { unescape as decodePercents } from 'node:querystring';
import { ToolError } from '@toolyard/host';
import { type Block, joinBlocks } from './blocks.ts';
import { passagesOf } from './passages.ts';
import type { Reading, View } from './reading.ts';
import { anchoredSection, outlineOf, titledSection } from './sections.ts';

const HINTED_HEADINGS = 40;

/** A document, read only as far as a view needs. */
export interface Source {
  main: () => Block[];
  whole?: () => Block[];
  links?: () => string[];
  /** Given unchanged when no part of it is asked for. */
  verbatim?: string;
}

export function applyView(source: Source, url: string, view: View): Reading {
  const remarks: string[] = [];
  const fragment = view.raw ? '' : decodePercents(new URL(url).hash.slice(1));
  const first = (view.wholePage && source.whole) || source.main;
  /** What is not in the main content is looked for in the rest of the page. */
  const search = <Found>(look: (blocks: Block[]) => Found | undefined): Found | undefined =>
    look(first()) ?? (source.whole && first !== source.whole ? look(source.whole()) : undefined);

  let part: Block[] | undefined;
  const { section, find } = view;
  if (section) {
    const found = search((blocks) => titledSection(blocks, section));
    if (!found)
      throw new ToolError(`No section is called "${section}".`, {
        hint: outlineOf(first()).split('\n', HINTED_HEADINGS).join('\n'),
      });
    part = found.blocks;
    if (found.remark) remarks.push(found.remark);
  } else if (fragment && !view.wholePage) {
    part = search((blocks) => anchoredSection(blocks, fragment));
    remarks.push(
      part
        ? `Only the section #${fragment}. Without the fragment you get all.`
        : `Nothing is called #${fragment}, so this is all of it.`,
    );
  }

  if (view.links) {
    const links = (!part && source.links?.()) || linksIn(part ?? first(), url);
    const wanted = links.filter((line) => line.toLowerCase().includes(find?.toLowerCase() ?? ''));
    return { text: wanted.join('\n') || 'No links.', remarks };
  }
  if (find) {
    const passages = part ? passagesOf(part, find) : search((blocks) => passagesOf(blocks, find));
    if (passages?.remark) remarks.push(passages.remark);
    return { text: passages?.text ?? `No passage has any of "${find}".`, remarks };
  }
  if (view.outline) return { text: outlineOf(part ?? first()), remarks };
  return { text: part ? joinBlocks(part) : (source.verbatim ?? joinBlocks(first())), remarks };
}

function linksIn(blocks: Block[], base: string): string[] {
  const found = joinBlocks(blocks).matchAll(
    /(?<!!)\[([^[\]\n]*)\]\(([^()\s]+)\)|https?:\/\/[^\s<>"()]+/g,
  );
  return [
    ...new Set(
      [...found].map(
        ([bare, label = '', target = bare]) =>
          `- [${label}](${URL.parse(target, base)?.href ?? target})`,
      ),
    ),
  ];
}
