import { decodeText, htmlOfXhtml } from '@toolyard/documents/html';
import type { Block, Reading, View } from '@toolyard/documents/views';
import { applyView } from '@toolyard/documents/views';
import { ToolError } from '@toolyard/kit';
import { HtmlPage } from '../extract/page.ts';
import type { Response } from '../net/trip.ts';
import { remarkOnTransfer, stopsEarly } from './endings.ts';
import { imageOf } from './image.ts';
import { isGzip, kindOf, looksLikeFeed, mediaTypeOf } from './kinds.ts';
import { remarksOnHeaders } from './onward.ts';
import { blocksOfText, linesNamed } from './plain.ts';
import { type Syntax, syntaxOf } from './syntax.ts';

const LONG_JSON = 10_000;

interface Job {
  response: Response;
  url: string;
  view: View;
  encoding: string | undefined;
}

/** Turns a response into what the caller asked to see of it. */
export async function render(job: Job): Promise<Reading> {
  const reading = await readContent(job);
  const partial = remarkOnTransfer(job.response);
  if (partial) reading.remarks.unshift(partial);
  reading.remarks.push(...remarksOnHeaders(job.response.headers, job.url));
  return reading;
}

async function readContent(job: Job): Promise<Reading> {
  const { response, url, view } = job;
  const { body, headers, isCut } = response;
  const kind = kindOf(headers['content-type'], body);
  if (view.selector && kind !== 'html' && kind !== 'text') throw unselectable(response);
  if (view.raw && (view.outline || view.section || view.links))
    throw new ToolError('raw goes with selector and find, and not with outline, section or links.');

  if (kind === 'other')
    return { text: `A file that cannot be shown as text: ${describe(response)}.`, remarks: [] };

  const capped = `Stopped at the limit of ${body.length} bytes (--max-bytes)`;
  if (kind === 'document') {
    if (isCut) throw new ToolError(`${capped}, and part of a document cannot be read.`);
    return (await import('./document.ts')).readAsDocument(body, url, view);
  }
  if (kind === 'image' || (kind === 'svg' && !view.raw && !view.find)) {
    if (isCut) throw new ToolError(`${capped}, and part of an image cannot be shown.`);
    return { text: `An image: ${describe(response)}.`, ...(await imageOf(body)) };
  }

  const declared = /charset=["']?([\w.:-]+)/i.exec(headers['content-type'] ?? '')?.[1];
  const isHtml = kind === 'html';
  const { text, doubt } = decodeText(body, { chosen: job.encoding, declared, isHtml, isCut });
  const syntax = syntaxOf(text, headers['content-type'], isHtml);
  if (syntax === 'json' && isCut && (view.selector || view.outline))
    throw new ToolError(`${capped}, and part of a JSON document cannot be searched by path.`);
  const reading = await readText(
    text,
    isHtml && view.selector && syntax !== 'json' ? 'html' : syntax,
    job,
  );
  if (doubt)
    reading.remarks.push(
      `${doubt} To read it another way, give encoding, such as "windows-1252" or "utf-8".`,
    );
  if (isCut) reading.remarks.push(`${capped}: the response goes on.`);
  else if (!remarkOnTransfer(response) && stopsEarly(text, syntax, response))
    reading.remarks.push(
      syntax === 'text'
        ? 'The site stated no length, and the text stops within a line, so its end may be missing.'
        : `The ${syntax.toUpperCase()} is not closed, so its end may be missing.`,
    );
  if (body.length === 0) reading.remarks.push('The response is empty.');
  return reading;
}

async function readText(text: string, kind: Syntax, job: Job): Promise<Reading> {
  const { response, url, view } = job;
  if (!view.raw && !view.selector && looksLikeFeed(text)) {
    const feed = (await import('./feeds/read.ts')).readFeed(text, url, view);
    if (feed) return feed;
  }
  const type = mediaTypeOf(response.headers['content-type']);
  if (kind === 'html' && (!view.raw || view.selector))
    return readHtml(type.includes('xhtml') ? htmlOfXhtml(text) : text, url, view);
  if (kind === 'json' && (view.selector || view.outline))
    return (await import('./read-json.ts')).readJson(text, url, view);
  if (view.selector) throw unselectable(response);

  const isOtherView = view.wholePage || view.section || view.find || view.outline || view.links;
  const lines = isOtherView ? undefined : linesNamed(text, url);
  if (lines !== undefined)
    return {
      text: lines,
      remarks: ['Only the lines that the fragment names. Remove it to get all.'],
    };

  const json = kind === 'json' && view.find ? await import('./read-json.ts') : undefined;
  const main = (): Block[] =>
    (view.raw ? undefined : json?.recordsOf(text)) ??
    blocksOfText(json?.unescaped(text) ?? text, kind, type, url);
  const reading = applyView({ verbatim: text, main }, url, view);
  if (kind === 'json' && !view.raw && reading.text.length > LONG_JSON)
    reading.remarks.push(
      `JSON of ${text.length} characters. outline gives its shape, and selector takes a JSONPath.`,
    );
  return reading;
}

function unselectable(response: Response): ToolError {
  return new ToolError(`A selector needs HTML or JSON, and this is ${describe(response)}.`, {
    hint: 'In a feed, a document or other text, use outline, section or find.',
  });
}

function readHtml(html: string, url: string, view: View): Reading {
  const page = new HtmlPage(html, url, view.plainLinks && !view.links);
  const { selector, raw = false } = view;
  if (selector)
    return applyView({ main: () => page.selected(selector, raw) }, url.replace(/#.*/, ''), view);
  const source = { main: () => page.main(), whole: () => page.whole(), links: () => page.links() };
  const reading = applyView(source, url, view);
  // `section` and `find` look in the rest of the page too.
  const isOfMain = !(
    view.wholePage ||
    view.links ||
    view.section ||
    view.find ||
    reading.isSection
  );
  reading.remarks.push(...page.remarks(isOfMain));
  return reading;
}

function describe({ headers, body, isCut }: Response): string {
  const size = isCut ? (headers['content-length'] ?? `over ${body.length}`) : body.length;
  const name = /filename="?([^";]+)/i.exec(headers['content-disposition'] ?? '')?.[1];
  const type = mediaTypeOf(headers['content-type']) || 'no stated type';
  return [name, type, isGzip(body) && !type.includes('gzip') && 'packed with gzip', `${size} bytes`]
    .filter(Boolean)
    .join(', ');
}
