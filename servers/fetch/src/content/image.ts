import { showPicture } from '@toolyard/documents/pictures';
import type { Reading } from '@toolyard/documents/views';

export async function imageOf(body: Uint8Array, page?: number): Promise<Omit<Reading, 'text'>> {
  const { bytes, mimeType, remarks } = await showPicture(body, page);
  return { image: { data: Buffer.from(bytes).toString('base64'), mimeType }, remarks };
}
