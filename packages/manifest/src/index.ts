export {
  type Capabilities,
  type CapturedTool,
  capabilitiesSchema,
  type Effect,
  effectOf,
  toolListSize,
} from './capabilities.ts';
export { type Finding, lintTools } from './lint.ts';
export { toolTable } from './markdown.ts';
export {
  type Argument,
  type KeyValueInput,
  type Package,
  PUBLISHER_META,
  publisherFacts,
  SERVER_SCHEMA_URL,
  type ServerJson,
  serverJsonSchema,
} from './server-json.ts';
