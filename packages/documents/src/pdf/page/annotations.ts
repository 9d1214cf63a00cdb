import { checkbox } from '../../markdown/notes.ts';
import { type Box, boxOf } from '../geometry.ts';
import type { Pdf } from '../pdfium.ts';

export interface Placed extends Box {
  text: string;
}

export interface Comment extends Placed {
  /** Such as `Comment by Ann`, or `Struck out`. */
  label: string;
  /** The areas of text that it marks. */
  marked: Box[];
}

export interface Annotations {
  /** Form values and typed text, which are read as part of the page. */
  entries: Placed[];
  comments: Comment[];
  /** Each `text` is a URL. */
  links: Placed[];
}

const [LINK, FREE_TEXT, POPUP, ATTACHMENT, WIDGET] = [2, 3, 16, 17, 20];
/** The subtypes that mean something even with no text. */
const LABELS: Record<number, string> = {
  9: 'Highlight',
  10: 'Underline',
  11: 'Underline',
  12: 'Strikeout',
  13: 'Stamp',
  15: 'Handwriting',
  28: 'Redaction mark',
};
const [BUTTON, CHECKBOX, RADIO, COMBO_BOX, LIST_BOX, SIGNATURE] = [1, 2, 3, 4, 5, 7];
const HIDDEN = 2;

export function readAnnotations(pdf: Pdf, page: number): Annotations {
  const { api } = pdf.pdfium;
  const found: Annotations = { entries: [], comments: [], links: [] };
  for (let at = 0, count = api.FPDFPage_GetAnnotCount(page); at < count; at++) {
    const annotation = api.FPDFPage_GetAnnot(page, at);
    if (!(api.FPDFAnnot_GetFlags(annotation) & HIDDEN)) add(pdf, annotation, found);
    api.FPDFPage_CloseAnnot(annotation);
  }
  return found;
}

function add(pdf: Pdf, annotation: number, found: Annotations): void {
  const { pdfium, document } = pdf;
  const { api, out } = pdfium;
  const subtype = api.FPDFAnnot_GetSubtype(annotation);
  api.FPDFAnnot_GetRect(annotation, out);
  const box = boxOf(pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3));
  if (subtype === LINK) {
    const action = api.FPDFLink_GetAction(api.FPDFAnnot_GetLink(annotation));
    const text = action ? pdfium.text(api.FPDFAction_GetURIPath, [document, action], 'utf8') : '';
    if (/^(https?|ftp|mailto):/i.test(text)) found.links.push({ ...box, text });
  } else if (subtype === WIDGET || subtype === FREE_TEXT) {
    const text =
      subtype === WIDGET ? fieldValue(pdf, annotation) : entry(pdf, annotation, 'Contents');
    if (text) found.entries.push({ ...box, text });
  } else if (subtype === ATTACHMENT) {
    const file = api.FPDFAnnot_GetFileAttachment(annotation);
    const text = pdfium.text(api.FPDFAttachment_GetName, [file]);
    found.comments.push({ ...box, label: 'Attached file, not read', text, marked: [] });
  } else if (subtype !== POPUP) {
    const text = entry(pdf, annotation, 'Contents');
    if (!text && !LABELS[subtype]) return;
    const author = entry(pdf, annotation, 'T');
    const label = `${LABELS[subtype] ?? 'Comment'}${author && ` by ${author}`}`;
    const marked = Array.from(
      { length: api.FPDFAnnot_CountAttachmentPoints(annotation) },
      (_, at) => {
        api.FPDFAnnot_GetAttachmentPoints(annotation, at, out);
        const xs = [0, 2, 4, 6].map((index) => pdfium.float(index));
        const ys = [1, 3, 5, 7].map((index) => pdfium.float(index));
        return boxOf(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
      },
    );
    found.comments.push({ ...box, label, text, marked });
  }
}

function entry({ pdfium }: Pdf, annotation: number, key: string): string {
  const text = pdfium.text(pdfium.api.FPDFAnnot_GetStringValue, [annotation, pdfium.key(key)]);
  return text.replace(/\s+/g, ' ').trim();
}

function fieldValue(pdf: Pdf, annotation: number): string {
  const { pdfium, form } = pdf;
  const { api } = pdfium;
  const type = api.FPDFAnnot_GetFormFieldType(form, annotation);
  // A program that merges PDFs may keep a field and drop the form that lists it.
  const state = entry(pdf, annotation, 'AS');
  if (type < 0 && !state) return entry(pdf, annotation, 'V');
  if (type < 0 || type === CHECKBOX || type === RADIO) {
    return checkbox(state ? state !== 'Off' : api.FPDFAnnot_IsChecked(form, annotation) === 1);
  }
  if (type === BUTTON) return '';
  if (type === SIGNATURE)
    return api.FPDFAnnot_HasKey(annotation, pdfium.key('V')) ? '[Signature, not verified]' : '';
  const chosen: string[] = [];
  if (type === COMBO_BOX || type === LIST_BOX)
    for (let at = 0, count = api.FPDFAnnot_GetOptionCount(form, annotation); at < count; at++)
      if (api.FPDFAnnot_IsOptionSelected(form, annotation, at))
        chosen.push(pdfium.text(api.FPDFAnnot_GetOptionLabel, [form, annotation, at]));
  const value =
    chosen.join(', ') || pdfium.text(api.FPDFAnnot_GetFormFieldValue, [form, annotation]);
  return value.replace(/\s+/g, ' ').trim();
}
