import { expect } from 'vitest';
import type { ToolOutcome } from './client.ts';

type Expected = string | RegExp;

declare module 'vitest' {
  interface Matchers<R, T> {
    /** The call succeeded; a string must be all of its text, a pattern must occur in it. */
    toSucceed: (expected?: Expected) => R;
    /** The call failed, and its text contains this. */
    toFailWith: (expected: Expected) => R;
  }
}

const describeOutcome = ({ isError, text }: ToolOutcome): string =>
  `${isError ? 'it failed with' : 'it succeeded with'}:\n${text.slice(0, 2000)}`;

expect.extend({
  toSucceed(outcome: ToolOutcome, expected: Expected = /(?:)/) {
    const matches =
      typeof expected === 'string' ? outcome.text === expected : expected.test(outcome.text);
    return {
      pass: !outcome.isError && matches,
      message: () => `Expected success with ${expected}, and ${describeOutcome(outcome)}`,
    };
  },
  toFailWith(outcome: ToolOutcome, expected: Expected) {
    const matches =
      typeof expected === 'string' ? outcome.text.includes(expected) : expected.test(outcome.text);
    return {
      pass: outcome.isError && matches,
      message: () => `Expected failure with ${expected}, and ${describeOutcome(outcome)}`,
    };
  },
});
