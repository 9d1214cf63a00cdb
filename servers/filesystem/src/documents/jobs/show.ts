import { type Picture, showPicture } from '@toolyard/documents/pictures';
import type { ConfinedPath } from '@toolyard/host';
import { bytesOf } from './source.ts';

export function show({
  path,
  page,
}: {
  path: ConfinedPath;
  page?: number | undefined;
}): Promise<Picture> {
  return showPicture(bytesOf(path), page);
}
