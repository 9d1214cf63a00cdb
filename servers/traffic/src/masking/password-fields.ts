// A page says which of its fields are passwords, whatever their names.
import { LRUCache } from 'lru-cache';
import { withoutEscapes } from './escapes.ts';
import type { Names } from './names.ts';

const HAS_PASSWORD = /type=\\?["']?password/i;
const TAG = /<\/?form\b|<input\b[^<>]{0,9000}>/gi;
const NAME = /\sname=\\?["']?([^"'\s>\\]{1,80})/i;
/** A field of a plain form, of a form with files, or of JSON. */
const SENT_NAME = /(?:^|&)([^\s&=]{1,200})=|; name="([^"]{1,80})"|"([^"]{1,80})"\s{0,40}:/g;
const MOST_NEIGHBOURS = 200;

/** A name such as `p` may be a page's number elsewhere, so it counts only beside another field of its form. */
export class PasswordFields {
  readonly #names: Names;
  /** The empty name stands for a form with no other field. */
  readonly #neighbours = new LRUCache<string, Set<string>>({ max: 200 });

  constructor(names: Names) {
    this.#names = names;
  }

  learn(page: string): void {
    if (!HAS_PASSWORD.test(page)) return;
    let form = new Map<string, boolean>();
    for (const { 0: tag } of page.matchAll(TAG)) {
      const [, name] = NAME.exec(tag) ?? [];
      if (name) form.set(name, HAS_PASSWORD.test(tag));
      if (/^<input/i.test(tag)) continue;
      this.#learnForm(form);
      form = new Map();
    }
    this.#learnForm(form);
  }

  /** The names that hold for a body which the browser sent. */
  namesFor(body: string): Names {
    if (this.#neighbours.size === 0) return this.#names;
    const sent = new Set(['']);
    for (const { 1: plain, 2: part, 3: member } of body.matchAll(SENT_NAME))
      sent.add(withoutEscapes(plain ?? part ?? member ?? ''));
    const passwords = [...this.#neighbours].flatMap(([name, neighbours]) =>
      sent.has(name) && [...neighbours].some((neighbour) => sent.has(neighbour)) ? name : [],
    );
    return passwords.length > 0 ? this.#names.withFields(passwords) : this.#names;
  }

  #learnForm(form: Map<string, boolean>): void {
    const fields = [...form.keys()].slice(0, MOST_NEIGHBOURS);
    for (const [name, isPassword] of form) {
      if (!isPassword || this.#names.secrecyOf(name) === 'secret') continue;
      const others = form.size > 1 ? fields.filter((field) => field !== name) : [''];
      const known = [...others, ...(this.#neighbours.get(name) ?? [])];
      // A copy, since a slice of the page would keep all of it in memory.
      const [key = '', ...neighbours] = structuredClone([name, ...new Set(known)]);
      this.#neighbours.set(key, new Set(neighbours.slice(0, MOST_NEIGHBOURS)));
    }
  }
}
