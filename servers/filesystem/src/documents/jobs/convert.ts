import { toMarkdown } from '@toolyard/documents';
import { convertPicture, type OutputFormat } from '@toolyard/documents/pictures';
import { ToolError } from '@toolyard/host';
import { scannedPages } from './gaps.ts';
import { bytesOf, documentAt, type Source } from './source.ts';

export interface Conversion {
  format: OutputFormat | 'md' | 'csv';
  parts?: string | undefined;
  width?: number | undefined;
  height?: number | undefined;
  quality?: number | undefined;
  stripMetadata?: boolean | undefined;
}

export interface Converted {
  bytes: Uint8Array;
  remarks: string[];
}

export async function convert({
  source,
  format,
  parts,
  ...sizing
}: Conversion & { source: Source }): Promise<Converted> {
  if (format === 'csv') {
    const { sheetAsCsv } = await import('@toolyard/documents/workbook');
    const { csv, remarks } = await sheetAsCsv(bytesOf(source.path), parts);
    return { bytes: Buffer.from(csv), remarks };
  }
  if (format === 'md') {
    const document = await documentAt(source, { parts, allMembers: true });
    const scans = scannedPages(document);
    const remarks = [...document.remarks, ...(scans ? [`No text on ${scans}.`] : [])];
    if (document.format === 'ipynb') remarks.push('Long outputs are shortened.');
    return { bytes: Buffer.from(`${toMarkdown(document)}\n`), remarks };
  }
  if (parts && !/^[1-9]\d*$/.test(parts))
    throw new ToolError("A picture shows one page, so parts must be that page's number.");
  const page = parts ? Number(parts) : undefined;
  const { bytes, width, height, remarks } = await convertPicture(bytesOf(source.path), {
    format,
    page,
    ...sizing,
  });
  return { bytes, remarks: [`${width}×${height}`, ...remarks] };
}
