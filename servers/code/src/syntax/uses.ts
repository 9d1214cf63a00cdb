import type { CapturedDeclaration, Captures } from './captures.ts';
import type { Span } from './damage.ts';
import { nameIn, type Place } from './declare.ts';
import { type Expressions, UNKNOWN } from './expressions.ts';
import type { Use } from './facts.ts';
import type { Sweep } from './sweep.ts';
import { PLACEHOLDER, WORD_OR_TEXT, wordsIn } from './words.ts';

const AFTER_DOT = /([^.]\.|->|::)$/;
const BEFORE_ARGUMENTS = /!?\s*\(/y;

/** Turns one file's captures into its uses. */
export class Uses {
  /** Where the last import path ends. The names inside one are no uses. */
  sourceEnd = 0;
  readonly #text: string;
  readonly #captures: Captures;
  readonly #expressions: Expressions;
  readonly #sweep: Sweep;

  constructor(text: string, captures: Captures, expressions: Expressions, sweep: Sweep) {
    this.#text = text;
    this.#captures = captures;
    this.#expressions = expressions;
    this.#sweep = sweep;
  }

  /** `unread` is the text that the grammar could not read. */
  addAll(unread: Span[]): void {
    this.#addNamed();
    this.#addUnnamed();
    for (const span of [...this.#captures.marked('opaque'), ...unread])
      this.#addWords(span, WORD_OR_TEXT);
    for (const span of this.#captures.marked('format'))
      this.#addWords(span, PLACEHOLDER, { isGuess: true });
    for (const span of this.#captures.marked('quoted'))
      this.#addWords(span, WORD_OR_TEXT, { isGuess: true });
  }

  #addNamed(): void {
    const { declarations, forms, uses } = this.#captures;
    const byEnd = new Map([...declarations.values()].map((one) => [one.name?.endIndex, one]));
    for (const [id, { node, receiver, isKey, isMember, given }] of uses) {
      const [start, end] = [node.startIndex, node.endIndex];
      const declared = byEnd.get(end);
      // In `import { a }` and `this.a = 1`, the name that is declared is used too.
      const isAlsoUsed =
        declared?.value?.id === id || (receiver && declared && writesMember(declared));
      const form = forms.get(id);
      // A name that means nothing alone is still a member after a receiver, as in `self::$a`.
      const isLeaf = form && !('of' in form) && !(form.kind === 'nothing' && receiver);
      if ((declared && !isAlsoUsed) || isLeaf) continue;
      const visit = (place: Place): undefined => {
        if (start < this.sourceEnd || start === end) return;
        const name = given?.name ?? nameIn(this.#text.slice(start, end));
        const use = this.add(name, start, node.startPosition.row, place);
        if (given?.role) use.role = given.role as Use['role'];
        if (node.type === 'type_identifier') use.isType = true;
        if (isMember) use.receiver = UNKNOWN;
        if (isKey) Object.assign(use, { role: 'key', receiver: UNKNOWN });
        if (receiver)
          this.#sweep.afterwards(() =>
            Object.assign(use, { receiver: this.#expressions.receiver(receiver) }),
          );
        this.#expressions.known.set(id, use);
      };
      this.#sweep.add(node, visit);
    }
  }

  /** The calls that do not name what they call. */
  #addUnnamed(): void {
    for (const node of this.#captures.marked('nameless')) {
      this.#sweep.add(node, (place) => {
        const use = this.add(node.text, node.startIndex, node.startPosition.row, place);
        use.role = 'call';
        this.#sweep.afterwards(() => Object.assign(use, { means: this.#expressions.of(node) }));
      });
    }
    for (const { startIndex, endIndex, startPosition } of this.#captures.marked('inherited')) {
      this.#sweep.add({ startIndex, endIndex, startPosition }, (place) => {
        const use = this.add(place.holder?.name ?? '', startIndex, startPosition.row, place);
        Object.assign(use, { role: 'call', receiver: { kind: 'super', scope: place.scope } });
      });
    }
  }

  /** The words of what has no syntax tree: the body of a C macro, a format string, or an error. */
  #addWords(span: Span, words: RegExp, marks: Partial<Use> = {}): void {
    this.#sweep.add(span, (place) => {
      for (const { word, start, row } of wordsIn(this.#text, span, words))
        Object.assign(this.add(word, start, row, place), marks);
    });
  }

  /** The text around a name says what it is where the grammar does not: in a macro, or an error. */
  add(name: string, start: number, row: number, { scope, holder }: Place): Use {
    const isMember = AFTER_DOT.test(this.#text.slice(Math.max(0, start - 3), start));
    BEFORE_ARGUMENTS.lastIndex = start + name.length;
    const role = BEFORE_ARGUMENTS.test(this.#text) ? 'call' : 'other';
    const receiver = isMember ? UNKNOWN : undefined;
    const use: Use = { kind: 'use', name, line: row + 1, start, scope, holder, receiver, role };
    if (isMember && this.#text[start - 1] === '>') use.isAfterArrow = true;
    scope.facts.uses.push(use);
    return use;
  }
}

/** `a.b = …` writes to a member that may be declared elsewhere. A prototype's method is new. */
function writesMember({ kind, owner, properties }: CapturedDeclaration): boolean {
  if ('exports' in properties) return false;
  if ('assigns' in properties) return !owner?.text.endsWith('prototype');
  return kind === 'alias' || kind === 'variable';
}
