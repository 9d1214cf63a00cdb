import type { Attributes } from '../../xml/parser.ts';
import type { Meaning } from '../number-format.ts';

/** Gathers what the styles of an OpenDocument file say about sheets and numbers. */
export class Styles {
  readonly #hiddenSheets = new Set<string | undefined>();
  readonly #meanings = new Map<string | undefined, Meaning>();
  readonly #cellStyles = new Map<string | undefined, Attributes>();
  readonly #struck = new Map<string | undefined, boolean>();
  #name: string | undefined;
  #element = '';

  open(name: string, attributes: Attributes): void {
    if (name === 'style' || name.endsWith('-style')) {
      this.#name = attributes['style:name'];
      this.#element = name;
      if (attributes['style:family'] === 'table-cell') this.#cellStyles.set(this.#name, attributes);
      if (attributes['number:truncate-on-overflow'] === 'false') this.#means('duration');
    } else if (name === 'table-properties' && attributes['table:display'] === 'false') {
      this.#hiddenSheets.add(this.#name);
    } else if (name === 'text-properties' && this.#element === 'style') {
      const line = attributes['style:text-line-through-style'];
      if (line) this.#struck.set(this.#name, line !== 'none');
    } else if (this.#element === 'date-style' && name === 'hours') this.#means('datetime');
    else if (this.#element === 'number-style' && name === 'number') {
      const isPadded = Number(attributes['number:min-integer-digits']) > 1;
      if (isPadded && attributes['number:grouping'] !== 'true') this.#means('code');
    }
  }

  hidesSheet(style: string | undefined): boolean {
    return this.#hiddenSheets.has(style);
  }

  meaningOf(cellStyle: string | undefined): Meaning {
    const format = this.#inherited(
      cellStyle,
      (style) => style['style:data-style-name'] || undefined,
    );
    return (format && this.#meanings.get(format)) || 'number';
  }

  isStruck(cellStyle: string | undefined): boolean {
    return this.#inherited(cellStyle, (style) => this.#struck.get(style['style:name'])) ?? false;
  }

  /** What a cell's style says, or else the nearest of its parents that says anything. */
  #inherited<Value>(
    cellStyle: string | undefined,
    read: (style: Attributes) => Value | undefined,
  ): Value | undefined {
    let style = this.#cellStyles.get(cellStyle);
    // The count ends a ring of parents.
    for (let left = this.#cellStyles.size; style && left > 0; left--) {
      const value = read(style);
      if (value !== undefined) return value;
      style = this.#cellStyles.get(style['style:parent-style-name']);
    }
    return undefined;
  }

  #means(meaning: Meaning): void {
    this.#meanings.set(this.#name, meaning);
  }
}
