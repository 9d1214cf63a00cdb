import type { Problem, ServerJson } from '@toolyard/manifest';
import { Refusal } from '../refusal.ts';
import { methodsOf } from './methods.ts';

/** The packages and remotes of a listing that no client could be given. */
export function unusableMethods(server: ServerJson): Problem[] {
  return methodsOf(server).flatMap(({ label, plan }) => {
    try {
      plan();
      return [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return [
        {
          field: label.startsWith('remote') ? 'remotes' : 'packages',
          message: `No snippet can be given for ${label}. ${error.message}`,
        },
      ];
    }
  });
}
