import { Tokenizer } from 'parse5';

const SPACES = /[ \t\n\f]*/y;
const TEXT = /[^<&\0]*/y;
const RAW_TEXT = /[^<\0]*/y;
const QUOTED = /[^"&\0]*/y;
const SPACE = 32;

/**
 * parse5 takes a step for each character. Most of a page is text, scripts and attribute values, in which
 * this crosses to the next character that matters at once. The source must hold no carriage return.
 */
export class SkippingTokenizer extends Tokenizer {
  protected override _stateData(code: number): void {
    super._stateData(code);
    // White space inside a text needs no token of its own, except where a browser drops the text.
    this.#skip(code > SPACE ? TEXT : SPACES);
  }

  protected override _stateScriptData(code: number): void {
    super._stateScriptData(code);
    this.#skip(RAW_TEXT);
  }

  protected override _stateRawtext(code: number): void {
    super._stateRawtext(code);
    this.#skip(RAW_TEXT);
  }

  protected override _stateAttributeValueDoubleQuoted(code: number): void {
    super._stateAttributeValueDoubleQuoted(code);
    this.#skip(QUOTED);
  }

  /** Adds what follows to the run of plain characters, if the last one joined that run. */
  #skip(plain: RegExp): void {
    const { preprocessor } = this;
    const next = preprocessor.pos + 1;
    if (this.runEnd !== next || this.runStart === next || !this.active) return;
    if (preprocessor.html.charCodeAt(next - 1) === 0) return;
    plain.lastIndex = next;
    plain.test(preprocessor.html);
    this.runEnd = plain.lastIndex;
    preprocessor.pos = plain.lastIndex - 1;
  }
}
