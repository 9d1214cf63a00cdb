import { formatSize } from '@toolyard/host';
import type { Reader } from '../core/reader.ts';

export const read: Reader = async (source) => {
  const zip = await source.zip();
  const members = zip.members
    .filter(({ name }) => !name.endsWith('/'))
    .map((member) => ({ ...member, bytes: () => zip.read(member.name) }));
  const lines = members.map(({ name, size }, at) => `${at + 1}. ${name} (${formatSize(size)})`);
  const parts = await source.withMembers(lines.join('\n') || '[The zip holds no files.]', members);
  return { parts, partCount: members.length, remarks: [] };
};
