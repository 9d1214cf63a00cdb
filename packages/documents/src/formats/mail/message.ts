import { formatSize } from '@toolyard/host';
import type { Content } from '../../core/document.ts';
import type { Member, Source } from '../../core/reader.ts';
import { joinMarkdown, labelled } from '../../markdown/notes.ts';

export interface Message {
  /** Such as `From` and `Subject`, in the order to show. */
  headers: Record<string, string | undefined>;
  body: string;
  attachments: Member[];
}

export function mailbox(name: string | undefined, address: string | undefined): string {
  return name && address && name !== address ? `${name} <${address}>` : name || address || '';
}

export function markdownOfMessage({ headers, body, attachments }: Message): string {
  const head = Object.entries(headers).flatMap(([name, value]) =>
    value ? [`${name}: ${value.replace(/\s+/g, ' ')}`] : [],
  );
  const list = attachments.map(({ name, size }, at) => `${at + 1}. ${name} (${formatSize(size)})`);
  return joinMarkdown([head.join('\n'), body.trim(), labelled('Attachments', list.join('\n'))]);
}

export async function contentOf(message: Message, source: Source): Promise<Content> {
  const { headers, attachments } = message;
  const parts = await source.withMembers(markdownOfMessage(message), attachments);
  return { title: headers.Subject, parts, partCount: attachments.length, remarks: [] };
}
