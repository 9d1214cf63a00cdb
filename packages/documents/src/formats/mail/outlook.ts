import { decompressRTF } from '@kenjiuno/decompressrtf';
import { openCompoundFile } from '../../compound-file.ts';
import { toMarkdown } from '../../core/document.ts';
import type { Member, Reader } from '../../core/reader.ts';
import { DocumentError, damaged } from '../../errors.ts';
import { escapeLines } from '../../markdown/flow.ts';
import { joinMarkdown } from '../../markdown/notes.ts';
import { contentOf, type Message, mailbox, markdownOfMessage } from './message.ts';
import { OutlookItem } from './outlook-item.ts';
import { mergeVersions } from './versions.ts';

const MAX_DEPTH = 10;
const RTF_HEAD_LENGTH = 200;
const TABLE_OR_STRIKEOUT = /<(table|s|strike|del)[\s>]|line-through/i;
const ONLY_PLAIN =
  '[This is the plain-text version. Tables and struck-out text of the formatted one are not marked.]';
const FIELD = {
  kind: 0x1a,
  subject: 0x37,
  sent: 0x39,
  start: 0x60,
  end: 0x61,
  received: 0xe06,
  senderName: 0xc1a,
  senderAddress: 0xc1f,
  senderInternetAddress: 0x5d01,
  recipientKind: 0xc15,
  name: 0x3001,
  address: 0x3003,
  internetAddress: 0x39fe,
  text: 0x1000,
  rtf: 0x1009,
  html: 0x1013,
  data: 0x3701,
  shortFileName: 0x3704,
  fileName: 0x3707,
};

export const read: Reader = async (source) => {
  const item = new OutlookItem(openCompoundFile(source.bytes));
  const content = await contentOf(await messageOf(item, 0), source);
  const kind = item.text(FIELD.kind) ?? 'IPM.Note';
  if (!/^IPM\.(Note|Post)/i.test(kind)) {
    content.remarks.push(
      `This is an Outlook item of type ${kind}. Fields that a message lacks were not read.`,
    );
  }
  return content;
};

async function messageOf(item: OutlookItem, depth: number): Promise<Message> {
  if (depth > MAX_DEPTH)
    throw new DocumentError(`Messages are attached more than ${MAX_DEPTH} deep.`);
  const everyone = item.entries('recip');
  const recipients = (kind: number): string =>
    everyone
      .filter((each) => ((each.number(FIELD.recipientKind) ?? 1) & 3) === kind)
      .map((each) =>
        mailbox(
          each.text(FIELD.name),
          each.text(FIELD.internetAddress) ?? each.text(FIELD.address),
        ),
      )
      .join(', ');
  const headers = {
    From: mailbox(
      item.text(FIELD.senderName),
      item.text(FIELD.senderInternetAddress) ?? item.text(FIELD.senderAddress),
    ),
    To: recipients(1),
    Cc: recipients(2),
    Bcc: recipients(3),
    Date: item.date(FIELD.sent) ?? item.date(FIELD.received),
    Subject: item.text(FIELD.subject),
    Start: item.date(FIELD.start),
    End: item.date(FIELD.end),
  };
  const attachments = await Promise.all(
    item.entries('attach').map((each) => memberOf(each, depth)),
  );
  return { headers, body: await bodyOf(item), attachments };
}

/** An attached message is no file of its own, so it is given as its text. */
async function memberOf(attachment: OutlookItem, depth: number): Promise<Member> {
  const name =
    attachment.text(FIELD.fileName) ??
    attachment.text(FIELD.shortFileName) ??
    attachment.text(FIELD.name) ??
    'attachment';
  const message = attachment.attachedMessage();
  const content = message
    ? Buffer.from(markdownOfMessage(await messageOf(message, depth + 1)))
    : attachment.bytes(FIELD.data);
  const bytes = async (): Promise<Buffer> => {
    if (!content) throw new DocumentError('It is a link or an embedded object.');
    return content;
  };
  return { name, size: content?.length ?? 0, bytes };
}

/** A message may hold its text in several forms, and the plain one has no tables or strikeouts. */
async function bodyOf(item: OutlookItem): Promise<string> {
  const plain = item.text(FIELD.text)?.replaceAll('\r\n', '\n') ?? '';
  try {
    return await withFormatted(item, plain);
  } catch (error) {
    if (!plain || !(error instanceof DocumentError)) throw error;
    return joinMarkdown([escapeLines(plain), ONLY_PLAIN]);
  }
}

async function withFormatted(item: OutlookItem, plain: string): Promise<string> {
  const [html, htmlBytes, packed] = [
    item.text(FIELD.html),
    item.bytes(FIELD.html),
    item.bytes(FIELD.rtf),
  ];
  if (html) return mergeVersions((await import('../html.ts')).readHtml(html).markdown, plain);
  if (htmlBytes)
    return mergeVersions((await import('../html.ts')).markdownOfHtml(htmlBytes), plain);
  if (!packed) return escapeLines(plain);
  const rtf = unpacked(packed);
  const source = Buffer.from(rtf).toString('latin1');
  // Such RTF only wraps another form, and read as RTF it says less than the plain text.
  if (plain && /\\from(html|text)/.test(source.slice(0, RTF_HEAD_LENGTH)))
    return joinMarkdown([escapeLines(plain), TABLE_OR_STRIKEOUT.test(source) ? ONLY_PLAIN : '']);
  return mergeVersions(toMarkdown((await import('../rtf/index.ts')).readRtf(rtf)), plain);
}

function unpacked(rtf: Buffer): Uint8Array {
  try {
    return Uint8Array.from(decompressRTF([...rtf]));
  } catch {
    throw damaged('its text cannot be unpacked');
  }
}
