import { isCompoundFile, openCompoundFile } from '../compound-file.ts';
import { DocumentError } from '../errors.ts';
import { isZip, ZipArchive } from '../zip/archive.ts';
import type { Workbook } from './model.ts';
import { openOds } from './ods/workbook.ts';
import { openXls } from './xls/workbook.ts';
import { openXlsx } from './xlsx/workbook.ts';

async function openAnyFormat(bytes: Uint8Array): Promise<Workbook | undefined> {
  if (isCompoundFile(bytes)) return openXls(openCompoundFile(bytes));
  if (!isZip(bytes)) return undefined;
  const zip = await ZipArchive.open(bytes);
  return zip.has('mimetype') || zip.has('content.xml') ? openOds(zip) : openXlsx(zip);
}

/** Opens an Excel or OpenDocument workbook, whose format is told by its bytes. */
export async function openWorkbook(bytes: Uint8Array): Promise<Workbook> {
  const workbook = await openAnyFormat(bytes);
  if (workbook) return workbook;
  throw new DocumentError('The file is not an .xlsx, .xls or .ods workbook.', {
    hint: 'If a spreadsheet program opens it, save it from there as .xlsx.',
  });
}
