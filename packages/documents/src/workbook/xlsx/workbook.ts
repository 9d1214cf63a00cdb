import { DocumentError, damaged } from '../../errors.ts';
import { streamRecords } from '../../xml/records.ts';
import {
  attributeOf,
  childOf,
  childrenOf,
  readXml,
  textOf,
  type XmlElement,
} from '../../xml/tree.ts';
import type { ZipArchive } from '../../zip/archive.ts';
import { type Relationship, relationshipsOf } from '../../zip/relationships.ts';
import { noDetails, type Sheet, type Workbook } from '../model.ts';
import { formatsOfStyles, type NumberFormat } from '../number-format.ts';
import { type CellContext, isTrue } from './cells.ts';
import { readComments, readRelated } from './comments.ts';
import { SheetReader } from './sheet.ts';
import { readSharedStrings, unescapeText } from './strings.ts';

function formatsOf(styles: XmlElement | undefined): NumberFormat[] {
  const idOf = ({ attributes }: XmlElement): number => Number(attributes.numFmtId ?? 0);
  const patterns = childrenOf(childOf(styles, 'numFmts'), 'numFmt').map(
    (format) => [idOf(format), format.attributes.formatCode ?? ''] as const,
  );
  return formatsOfStyles(childrenOf(childOf(styles, 'cellXfs'), 'xf').map(idOf), new Map(patterns));
}

function struckOf(styles: XmlElement | undefined): boolean[] {
  const fonts = childrenOf(childOf(styles, 'fonts'), 'font').map((font) => {
    const strike = childOf(font, 'strike');
    return strike !== undefined && isTrue(strike.attributes.val ?? '1');
  });
  return childrenOf(childOf(styles, 'cellXfs'), 'xf').map(
    ({ attributes }) => fonts[Number(attributes.fontId ?? 0)] ?? false,
  );
}

async function contextOf(
  zip: ZipArchive,
  root: XmlElement,
  related: Relationship[],
): Promise<CellContext> {
  const strings = related.find(({ type }) => type === 'sharedStrings')?.target;
  const stylesPart = related.find(({ type }) => type === 'styles')?.target;
  // Without its styles a date would pass for a number, so their loss is an error.
  const styles = stylesPart ? await readXml(zip, stylesPart) : undefined;
  return {
    strings: strings && zip.has(strings) ? await readSharedStrings(zip, strings) : [],
    formats: formatsOf(styles),
    struck: struckOf(styles),
    epoch: isTrue(childOf(root, 'workbookPr')?.attributes.date1904) ? 1904 : 1900,
    awaitsCalculation: isTrue(childOf(root, 'calcPr')?.attributes.fullCalcOnLoad),
  };
}

/** Undefined if the zip holds something else. */
export async function openXlsx(zip: ZipArchive): Promise<Workbook | undefined> {
  const topParts = await relationshipsOf(zip, '');
  const main = topParts.find(({ type }) => type === 'officeDocument');
  if (!main) return undefined;
  if (main.target.endsWith('.bin')) {
    throw new DocumentError('A binary workbook (.xlsb) cannot be read. Save it as .xlsx.');
  }
  const root = await readXml(zip, main.target);
  if (root.name !== 'workbook') return undefined;
  const related = await relationshipsOf(zip, main.target);
  let context: Promise<CellContext> | undefined;

  const sheets = childrenOf(childOf(root, 'sheets'), 'sheet').map((element): Sheet => {
    const name = unescapeText(element.attributes.name ?? '');
    const id = attributeOf(element, 'id');
    return {
      name,
      isHidden: /hidden/i.test(element.attributes.state ?? ''),
      async read(take) {
        // A macro module is listed as a sheet with no part.
        if (!id) return noDetails();
        const part = related.find((relationship) => relationship.id === id)?.target;
        if (!part) throw damaged(`the sheet ${JSON.stringify(name)} is missing`);
        context ??= contextOf(zip, root, related);
        const reader = new SheetReader(await context, take);
        await streamRecords(zip, part, 'row', reader);
        return { ...reader.details, comments: await readComments(zip, part, related) };
      },
    };
  });
  const properties = await readRelated(zip, topParts, 'extended-properties');
  const application = textOf(childOf(properties, 'Application')) || undefined;
  return { format: 'xlsx', application, sheets };
}
