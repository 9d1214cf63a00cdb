// A mailbox: many messages in one file, each after a line that starts with `From `.
import { decodeWords } from 'postal-mime';
import type { Part } from '../../core/document.ts';
import { MAILBOX_DIVIDER } from '../../core/names.ts';
import type { Member, Reader } from '../../core/reader.ts';
import { damaged } from '../../errors.ts';

export const read: Reader = async (source) => {
  const text = Buffer.from(source.bytes).toString('latin1');
  const [before = '', ...messages] = text.split(new RegExp(MAILBOX_DIVIDER.source, 'm'));
  if (before.trim()) throw damaged('it does not begin with a message');
  const parts: Part[] = [];
  for (const { item, label } of source.choose('member', messages.map(memberOf)))
    parts.push({ ...label, markdown: await source.readMember(item) });
  return { parts, partCount: messages.length, remarks: [] };
};

function memberOf(message: string): Member {
  const [headers = ''] = message.split(/\n\r?\n/, 1);
  const [, subject = ''] = /^Subject:(.*(?:\r?\n[ \t].*)*)/im.exec(headers) ?? [];
  const title = decodeWords(Buffer.from(subject, 'latin1').toString()).replace(/[\s/\\]+/g, ' ');
  return {
    name: `${title.trim() || 'message'}.eml`,
    size: message.length,
    // A line of the text that could pass for a divider was stored with a `>` before it.
    bytes: async () => Buffer.from(message.replace(/^>(>*From )/gm, '$1'), 'latin1'),
  };
}
