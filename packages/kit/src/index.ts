export type { ContentBlock } from '@modelcontextprotocol/server';
export type { Logger } from '@toolyard/transport';
// Re-exported so that a server and the kit share one copy of zod.
export * as z from 'zod';
export { clip, cutNotice, notice, Page, Pager, pageOf, plural } from './budget.ts';
export type { CallContext } from './call.ts';
export { errorCode, explain, ToolError, UsageError } from './errors.ts';
export { listingOf } from './listing.ts';
export { type OptionValues, option } from './options/option.ts';
export { type AllowedFolder, type ConfinedPath, Confinement } from './paths/confinement.ts';
export { globMatcher } from './paths/globs.ts';
export { expandHome, isWithin } from './paths/real-path.ts';
export { definePrompt } from './prompt.ts';
export { openService } from './protocol/service.ts';
export { defineResource, type ResourceContent } from './resource.ts';
export { run } from './run.ts';
export { defineServer, type Host, type ServerDefinition } from './server.ts';
export { didYouMean } from './suggest.ts';
export { defineTool, type Tool } from './tool.ts';
