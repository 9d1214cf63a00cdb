import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { Reading, View } from '@toolyard/documents/views';
import { applyView, splitMarkdown } from '@toolyard/documents/views';
import { ToolError } from '@toolyard/kit';
import sniffEncoding from 'html-encoding-sniffer';
import { HtmlPage } from '../html/page.ts';
import type { Response } from '../net/trip.ts';
import { imageOf } from './image.ts';
import { kindOf, mediaTypeOf } from './kinds.ts';

interface Job {
  response: Response;
  url: string;
  view: View;
}

/** Turns a response into what the caller asked to see of it. */
export async function render({ response, url, view }: Job): Promise<Reading> {
  const { body, headers, isCut } = response;
  const kind = kindOf(headers['content-type'], body);
  if (view.selector && kind !== 'html')
    throw new ToolError(`A selector needs HTML, and this is ${describe(response)}.`);
  if (view.raw && (view.outline || view.section || view.links))
    throw new ToolError('raw goes with selector and find, and not with outline, section or links.');

  if (kind === 'other')
    return { text: `A file that cannot be shown as text: ${describe(response)}.`, remarks: [] };

  const capped = `Stopped at the limit of ${body.length} bytes (--max-bytes)`;
  if (kind === 'pdf') {
    if (isCut) throw new ToolError(`${capped}, and part of a PDF cannot be read.`);
    return (await import('./pdf.ts')).readPdf(body, url, view);
  }
  if (kind === 'image' || (kind === 'svg' && !view.raw && !view.find)) {
    if (isCut) throw new ToolError(`${capped}, and part of an image cannot be shown.`);
    return { text: `An image: ${describe(response)}.`, ...(await imageOf(body)) };
  }

  const text = decode(response, kind === 'html');
  const reading =
    kind === 'html' && (!view.raw || view.selector)
      ? readHtml(text, url, view)
      : readText(text, url, view);
  if (isCut) reading.remarks.push(`${capped}: the response goes on.`);
  if (body.length === 0) reading.remarks.push('The response is empty.');
  return reading;
}

function readText(text: string, url: string, view: View): Reading {
  return applyView({ verbatim: text, main: () => splitMarkdown(text) }, url, view);
}

function readHtml(html: string, url: string, view: View): Reading {
  const page = new HtmlPage(html, url);
  const { selector, raw = false } = view;
  if (selector)
    return applyView({ main: () => page.selected(selector, raw) }, url.replace(/#.*/, ''), view);
  const source = { main: () => page.main(), whole: () => page.whole(), links: () => page.links() };
  const reading = applyView(source, url, view);
  if (page.needsScripts())
    reading.remarks.push(
      'The page has little or no text without its scripts, which this server does not run.',
    );
  return reading;
}

function decode({ body, headers }: Response, isHtml: boolean): string {
  const transportLayerEncodingLabel = /charset="?([\w.:-]+)/i.exec(
    headers['content-type'] ?? '',
  )?.[1];
  return legacyHookDecode(
    body,
    sniffEncoding(body, { xml: !isHtml, transportLayerEncodingLabel, defaultEncoding: 'UTF-8' }),
  );
}

function describe({ headers, body, isCut }: Response): string {
  const size = isCut ? (headers['content-length'] ?? `over ${body.length}`) : body.length;
  const name = /filename="?([^";]+)/i.exec(headers['content-disposition'] ?? '')?.[1];
  return [name, mediaTypeOf(headers['content-type']) || 'no stated type', `${size} bytes`]
    .filter(Boolean)
    .join(', ');
}
