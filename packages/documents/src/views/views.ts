import { unescape as decodePercents } from 'node:querystring';
import { ToolError } from '@toolyard/host';
import { type Block, joinBlocks } from './blocks.ts';
import { passagesOf } from './passages.ts';
import type { Reading, View } from './reading.ts';
import { hintOnSection, remarksOnGaps, remarksOnRest } from './remarks.ts';
import { anchoredSection, outlineOf, titledSection } from './sections.ts';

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
  let whole: Block[] | undefined;
  const inWhole = <Found>(look: (blocks: Block[]) => Found): Found | undefined => {
    if (first !== source.whole) whole ??= source.whole?.();
    return whole && look(whole);
  };

  let part: Block[] | undefined;
  const { section, find } = view;
  if (section) {
    const near = titledSection(first(), section);
    const far = inWhole((blocks) => titledSection(blocks, section));
    const found = far?.isExact && !near?.isExact ? far : (near ?? far);
    if (!found)
      throw new ToolError(`No section is called "${section}".`, {
        hint: hintOnSection(first(), section),
      });
    part = found.blocks;
    if (found.remark) remarks.push(found.remark);
    remarks.push(...remarksOnGaps(part, far?.blocks ?? [], section));
  } else if (fragment && !view.wholePage) {
    const far = inWhole((blocks) => anchoredSection(blocks, fragment));
    part = anchoredSection(first(), fragment) ?? far;
    remarks.push(
      part
        ? `Only the section #${fragment}. Remove the fragment to get the whole page.`
        : `Nothing is called #${fragment}, so this is all of it.`,
    );
    if (part) remarks.push(...remarksOnGaps(part, far ?? [], fragment));
  }

  if (view.links) {
    const links = (!part && source.links?.()) || linksIn(part ?? first(), url);
    const wanted = links.filter((line) => line.toLowerCase().includes(find?.toLowerCase() ?? ''));
    return { text: wanted.join('\n') || 'No links.', remarks };
  }
  if (find) {
    const near = passagesOf(part ?? first(), find);
    const far = part ? undefined : inWhole((blocks) => passagesOf(blocks, find));
    const passages = far && far.count > (near?.count ?? 0) ? far : near;
    if (passages?.remark) remarks.push(passages.remark);
    if (near && far?.count === near.count) remarks.push(...remarksOnRest(near, far));
    const none = `No passage ${part ? 'of this section ' : ''}contains any word of "${find}".`;
    return { text: passages?.text ?? none, remarks };
  }
  if (view.outline) return { text: outlineOf(part ?? first()), remarks };
  if (part) return { text: joinBlocks(part), remarks, isSection: true };
  return { text: source.verbatim ?? joinBlocks(first()), remarks };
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
