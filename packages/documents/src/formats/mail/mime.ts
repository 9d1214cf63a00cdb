// An e-mail, or a web page saved as one (MHTML).
import PostalMime, { type Address, type Attachment } from 'postal-mime';
import type { Member, Reader } from '../../core/reader.ts';
import { damaged } from '../../errors.ts';
import { contentOf, mailbox } from './message.ts';
import { mergeVersions } from './versions.ts';

const [LF, CR] = [0x0a, 0x0d];

export const read: Reader = async (source) => {
  // The library takes a file whose lines end in CR alone for one long header.
  const bytes = source.bytes.includes(LF)
    ? source.bytes
    : source.bytes.map((byte) => (byte === CR ? LF : byte));
  const mail = await PostalMime.parse(bytes, { forceRfc822Attachments: true }).catch(
    (error: Error) => {
      throw damaged(`it is not a valid message (${error.message})`);
    },
  );
  const header = (name: string): string | undefined =>
    mail.headers.find(({ key }) => key === name)?.value;
  if (!(header('from') ?? header('subject') ?? header('content-type') ?? header('to'))) {
    throw damaged('it has no headers of a message');
  }
  const page = header('snapshot-content-location');
  const headers = {
    From: page ?? addresses(mail.from && [mail.from]),
    To: addresses(mail.to),
    Cc: addresses(mail.cc),
    Bcc: addresses(mail.bcc),
    'Reply-To': addresses(mail.replyTo),
    Date: header('date'),
    Subject: mail.subject,
  };
  const body = mergeVersions(
    mail.html ? (await import('../html.ts')).readHtml(mail.html, page).markdown : '',
    mail.text?.replaceAll('\r\n', '\n') ?? '',
  );
  // A saved page's style sheets and pictures are no attachments.
  const attachments = mail.attachments.filter(({ filename }) => filename || !page).map(memberOf);
  return contentOf({ headers, body, attachments }, source);
};

function addresses(list: Address[] = []): string {
  return list
    .map(({ name, address, group }) =>
      group ? `${name}: ${addresses(group)}` : mailbox(name, address),
    )
    .join(', ');
}

function memberOf({ filename, mimeType, content }: Attachment): Member {
  const bytes = typeof content === 'string' ? Buffer.from(content) : new Uint8Array(content);
  const unnamed = mimeType === 'message/rfc822' ? 'message.eml' : mimeType.replace('/', '.');
  return { name: filename || unnamed, size: bytes.length, bytes: async () => bytes };
}
