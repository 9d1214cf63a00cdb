import type { Span } from './damage.ts';
import type { Place } from './declare.ts';

const MAX_NESTING = 400;

/** Something at a span of the text. It may return a new place for what lies inside. */
interface Step {
  start: number;
  end: number;
  visit: (place: Place) => Place | undefined;
}

/** Visits spans in the order of the text, and tells each one which scope it is in. */
export class Sweep {
  readonly #steps: Step[] = [];
  readonly #links: (() => void)[] = [];

  add(node: Span, visit: Step['visit']): void {
    this.#steps.push({ start: node.startIndex, end: node.endIndex, visit });
  }

  /** For work that needs every span to have been visited. */
  afterwards(link: () => void): void {
    this.#links.push(link);
  }

  run(top: Place): void {
    const open = [{ end: Infinity, place: top }];
    for (const step of this.#steps.sort((a, b) => a.start - b.start || b.end - a.end)) {
      while ((open.at(-1)?.end ?? Infinity) <= step.start) open.pop();
      const outer = open.at(-1)?.place as Place;
      const place = step.visit(outer);
      if (place && place !== outer) open.push({ end: step.end, place });
      if (open.length > MAX_NESTING) throw new RangeError('nested too deeply');
    }
    for (const link of this.#links) link();
  }
}
