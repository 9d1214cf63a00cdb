export type {
  Arch,
  Client,
  Configured,
  Entry,
  Format,
  Os,
  Scope,
  Surroundings,
  ToolFilter,
} from './client.ts';
export { CLIENTS, clientById } from './clients/index.ts';
export { expand } from './expand.ts';
export { pathFrom } from './listing/answer.ts';
export type { Field } from './listing/field.ts';
export type { Values } from './listing/form.ts';
export { type Method, methodsOf } from './listing/methods.ts';
export { entryNameOf, isEntryName } from './listing/name.ts';
export type { Plan, PlanOptions } from './listing/plan.ts';
export { unusableMethods } from './listing/unusable.ts';
export { notesAfterMerge } from './notes.ts';
export { pastedValue, pastingHarm } from './pasting.ts';
export { Refusal } from './refusal.ts';
export { entryLines, isRecord, render } from './render.ts';
export { isSecretSetting } from './secret-setting.ts';
export { mapTexts, mapValues, type Server, show, type Text, textsOf } from './server.ts';
export { combine, firstSetup, type Setup, setupFor, type Target } from './setup.ts';
export { commandLine, type Shell, shellOf } from './shell.ts';
export { TEAM_FILE } from './team/name.ts';
export { type NamedEntry, type Taken, takenVariables } from './variables.ts';
