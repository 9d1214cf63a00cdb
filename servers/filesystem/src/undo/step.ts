/** What the caller did, as a noun for messages. */
export type Action = 'write' | 'edit' | 'append' | 'copy' | 'creation' | 'move' | 'deletion';

export interface About {
  action: Action;
  caller: string;
  path: string;
}

/**
 * `step.json` in format 1. Users keep these across releases: a change to their meaning needs a new
 * format and a migration. `before` and `after` are digests.
 */
export type Step = About &
  (
    | { kind: 'replace'; before: string; after: string }
    | { kind: 'append'; size: number; before: string; after: string }
    | { kind: 'create'; after: string }
    | { kind: 'mkdir'; first: string }
    | { kind: 'move'; from: string; after: string }
    | { kind: 'delete' }
    | { kind: 'permanent' }
  );

export function pathsOf(step: Step): string[] {
  return step.kind === 'move' ? [step.path, step.from] : [step.path];
}

export function describeStep(step: Step): string {
  if (step.kind === 'move') return `the move of ${step.from} to ${step.path}`;
  const link =
    step.action === 'deletion' || step.action === 'creation' || step.action === 'edit'
      ? 'of'
      : 'to';
  return `the ${step.action} ${link} ${step.path}`;
}
