export { argumentsOf, type ToolArgument } from './arguments.ts';
export { canonicalJson } from './canonical.ts';
export {
  type Capabilities,
  type CapturedTool,
  capabilitiesSchema,
  type Finding,
  type Measure,
} from './capabilities.ts';
export {
  type CaptureFailure,
  type CaptureRecord,
  captureRecordSchema,
  FAILURE_REASONS,
  type FailureReason,
} from './capture-record.ts';
export { CATEGORIES, type Category } from './categories.ts';
export { type Claim, checkClaim, holderOf } from './check/claims.ts';
export { type CheckOptions, checkListing, type Verdict } from './check/listing.ts';
export { checkName, isListingName, lookalikeAmong, makerOf } from './check/names.ts';
export { checkRaised, isExactOnNpm } from './check/versions.ts';
export { diffTools, type ToolChange } from './diff.ts';
export { draftListing, type PackageJson, readPackageJson } from './draft.ts';
export { factsOnly } from './facts.ts';
export { findingsIn, findingsOf, groupFindings } from './findings.ts';
export { destinationsOf, inputsOf } from './inputs.ts';
export { lintTools } from './lint.ts';
export { toolTable } from './markdown.ts';
export { type Advisory, type PackageFacts, packageFactsSchema } from './package-facts.ts';
export { describeProblem, type Problem } from './problems.ts';
export { readLeniently } from './repair.ts';
export { isTemplateName, looksSecret } from './secrets.ts';
export {
  type Argument,
  type Input,
  type KeyValueInput,
  type Package,
  PUBLISHER_META,
  publisherFacts,
  type Remote,
  SERVER_SCHEMA_URL,
  type ServerJson,
  serverJsonSchema,
} from './server-json.ts';
export {
  collisionsOf,
  type Effect,
  effectOf,
  signatureOf,
  statedEffectOf,
  TOKENIZER,
  tokensOf,
  toolListSize,
} from './tools.ts';
