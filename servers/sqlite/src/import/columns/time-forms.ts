// Times are stored as text, which sorts rightly only if all are written the same way.
import { shown } from '../cells.ts';
import { withPlainZone, ZONE } from './dates.ts';
import { typesHint } from './types.ts';

/** Where the minutes end in `2024-03-01T10:00`. */
const MINUTES_END = 16;
const DAY = /^\d{4}-\d\d-\d\d$/;

export class TimeForms {
  /** The first two offsets from UTC. */
  readonly #zones = new Set<string>();
  #lastZone: string | undefined;
  #day: string | undefined;
  #withT: string | undefined;
  #withSpace: string | undefined;
  /** A time whose offset SQLite's date functions do not take. */
  #unreadable: string | undefined;

  /** Takes any text, as it is stored. */
  see(text: string): void {
    if (text[4] !== '-') return;
    if (this.#day === undefined && DAY.test(text)) this.#day = text;
    if (text[13] !== ':') return;
    if (text[10] === 'T') this.#withT ??= text;
    else this.#withSpace ??= text;
    const written = ZONE.exec(text.slice(MINUTES_END))?.[0] ?? '';
    if (written === this.#lastZone) return;
    this.#lastZone = written;
    const zone = withPlainZone(written);
    if (zone !== written.trim()) this.#unreadable ??= text;
    if (this.#zones.size < 2) this.#zones.add(zone === 'Z' ? '+00:00' : zone || 'none');
  }

  doubts(name: string): string[] {
    const difference = this.#difference();
    if (this.#unreadable)
      return [
        `${difference ? `${difference}, and ` : ''}SQLite's date functions give NULL for ${shown(this.#unreadable)} (an import with ${typesHint(name, 'date')} rewrites such times)`,
      ];
    if (!difference) return [];
    const assumption = this.#zones.size > 1 && this.#zones.has('none');
    return [
      `${difference}, so sort and compare them with unixepoch()${assumption ? ', which takes a time with no offset as UTC' : ''}`,
    ];
  }

  #difference(): string | undefined {
    if (this.#zones.size > 1)
      return `the times have different UTC offsets (${[...this.#zones].join(' and ')})`;
    const [one, other] = [this.#withT, this.#withSpace, this.#day].filter(Boolean);
    return other && `the times are written in two ways (${shown(one)} and ${shown(other)})`;
  }
}
