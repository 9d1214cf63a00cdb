// Names the rows that hold only a heading for those below them, as "Fruit" above apples and pears.
import { plural } from '@toolyard/kit';
import { isFilled, shown, textOf, widthOf } from './cells.ts';
import { holdsFigure } from './header-doubts.ts';
import type { Row } from './notes.ts';

export class GroupLabels {
  #count = 0;
  #first: Row | undefined;
  #rows = 0;
  /** The row before, if it has one cell. */
  #lone: Row | undefined;

  /** Takes each row of data in turn. */
  see(next: Row): void {
    const { cells } = next;
    const isLone = cells.findIndex(isFilled) === widthOf(cells) - 1;
    if (this.#lone && !isLone && this.#heads(this.#lone, next)) {
      this.#count++;
      this.#first ??= this.#lone;
    }
    this.#lone = isLone ? next : undefined;
    this.#rows++;
  }

  get remarks(): string[] {
    if (!this.#first) return [];
    const { cells, row } = this.#first;
    return [
      `Only a label is in ${plural(this.#count, 'row')}, from row ${row} (${shown(textOf(cells.find(isFilled)).trim())}). They were imported: if they head groups, leave them out of counts.`,
    ];
  }

  #heads(lone: Row, { cells }: Row): boolean {
    const at = lone.cells.findIndex(isFilled);
    if (at < 0 || at > cells.findIndex(isFilled) || holdsFigure(lone.cells[at])) return false;
    // In two columns it is more likely a missing value, unless the table starts that way.
    const isStriking =
      this.#rows === 1 || this.#first !== undefined || cells.filter(isFilled).length > 2;
    return isStriking && cells.some(holdsFigure);
  }
}
