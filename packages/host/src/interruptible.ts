import { createContext, Script } from 'node:vm';
import { errorCode } from './errors.ts';

/**
 * Makes a function throw `tooSlow()` when one call takes over `maxMs`. A regex can take time
 * exponential in its input, and only `vm` can interrupt one.
 */
export function interruptible<Input, Output>(
  work: (input: Input) => Output,
  maxMs: number,
  tooSlow: () => Error,
): (input: Input) => Output {
  const scope = createContext({ work, input: undefined });
  const call = new Script('work(input)');
  return (input) => {
    scope.input = input;
    try {
      return call.runInContext(scope, { timeout: maxMs });
    } catch (error) {
      throw errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? tooSlow() : error;
    }
  };
}
