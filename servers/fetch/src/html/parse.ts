import { ToolError } from '@toolyard/kit';
import { type Document, DomHandler, isTag } from 'domhandler';
import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Parser, Tokenizer } from 'htmlparser2';

/** Browsers flatten what is deeper than 512. Unclosed tags can take a real page past that here. */
const MAX_DEPTH = 2000;
const RAW_TEXT = /^(script|style|xmp|plaintext)$/;

/** Decodes entities itself, where there are any. The parser would look for them at every character. */
class Handler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH) {
      throw new ToolError(`The page nests more than ${MAX_DEPTH} elements deep.`, {
        hint: 'raw=true gives its source.',
      });
    }
    for (const key in attributes) {
      const value = attributes[key] as string;
      if (value.includes('&')) attributes[key] = decodeHTMLAttribute(value);
    }
    // A declarative shadow root is shown without scripts, unlike any other template.
    super.onopentag(name === 'template' && attributes.shadowrootmode ? 'div' : name, attributes);
  }

  override ontext(text: string): void {
    const parent = this.tagStack.at(-1);
    const isEncoded =
      text.includes('&') && !(parent && isTag(parent) && RAW_TEXT.test(parent.name));
    super.ontext(isEncoded ? decodeHTML(text) : text);
  }
}

/** Most of a page is scripts and attributes, which a native search crosses far faster than a loop. */
class SkippingTokenizer extends Tokenizer {}
Object.assign(SkippingTokenizer.prototype, {
  // The page is written in one piece, so an index is a place in the buffer.
  fastForwardTo(this: { buffer: string; index: number }, code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
    this.index = found < 0 ? this.buffer.length - 1 : found;
    return found >= 0;
  },
});

export function parseHtml(html: string): Document {
  const handler = new Handler();
  // As in browsers, every line end becomes "\n", and CDATA is a comment up to the next ">".
  const source = (html.includes('\r') ? html.replace(/\r\n?/g, '\n') : html).replaceAll(
    '<![CDATA[',
    '<![cdata[',
  );
  new Parser(handler, { decodeEntities: false, Tokenizer: SkippingTokenizer }).end(source);
  return handler.root;
}
