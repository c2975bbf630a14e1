export {
  ACCEPTED_FILE,
  type AcceptedEntry,
  AcceptedFileError,
  hasExpired,
  isDay,
  keyOf,
  writeAccepted,
} from "./project/accepted/format.js";
export { AcceptedList } from "./project/accepted/list.js";
export { type Authorisation, isWithinAuthorisation, together } from "./policy/authorisation.js";
export { groupBy, unmatched } from "./common/collections.js";
export { digestOf } from "./common/digest.js";
export { AgentFile, type Neighbours } from "./project/agent-file.js";
export { type Format, formatOf, PARSERS } from "./project/formats.js";
export {
  isRenamedDotfile,
  locateDotfile,
  Locations,
  type ToolLocation,
} from "./project/locations.js";
export { neighbourStamp } from "./project/cache-stamp.js";
export { childOf, isWithin, NEVER_ENTERED, relativePath } from "./common/paths.js";
export { MAX_STORED_BYTES, Project } from "./project/project.js";
export type { Change, Sides, Version } from "./project/compare/change.js";
export { compareProjects } from "./project/compare/compare-projects.js";
export { DISK, diskThrough, type ProjectSource } from "./project/source.js";
export { type ListedFile, ListedSource, memorySource } from "./project/listed-source.js";
export {
  MANIFEST_FOLDERS,
  type Named,
  NAMED_EXTENSIONS,
  namedAbove,
  namedIn,
  namedReaders,
  readersAt,
} from "./project/named-files.js";
export { agentFileGlobs, extensionOfGlob, projectFileGlobs, readersOf } from "./project/readers.js";
export { causeOf, isSystemError, unlessUnreadable } from "./common/unreadable.js";
export * from "./policy/breadth.js";
export { type Call, CALL_KINDS, type CallKind, type Place } from "./policy/call.js";
export { applies, decide, type Decision } from "./policy/decide.js";
export { compare, type ComparedPolicy } from "./policy/compare/compare.js";
export {
  type Comparison,
  comparisonOf,
  type Difference,
  type Relation,
  RELATIONS,
  type Witness,
} from "./policy/compare/difference.js";
export { type CallQuery, findCall } from "./policy/find-call.js";
export * from "./policy/declaration.js";
export { isRestriction } from "./policy/overruled.js";
export { onlySuggested } from "./policy/sources.js";
export { isOwnMachine } from "./policy/risks/hosts.js";
export { holdsSavedSecret } from "./secrets/saved.js";
export { isWideRoot } from "./policy/risks/roots.js";
export { type Commands, type Scope, scopeText } from "./policy/scope.js";
export type { Effect, Policy, Statement, Verdict } from "./policy/statement.js";
export { declaredAuthority } from "./project/accepted/authority.js";
export {
  type LoadedPolicy,
  loadPolicy,
  PolicyFileError,
  type PolicyRequest,
  toolId,
  toolsIn,
} from "./project/policies.js";
export { TOOLS } from "./tools/index.js";
export { isJsonObject, type JsonObject, sortedJson, toJson } from "./common/json.js";
export { riskyCall } from "./policy/risks/commands.js";
export type { CommandRisk } from "./policy/risks/risky-commands.js";
export {
  type Capability,
  DANGEROUS_CALLS,
  type DangerousCall,
} from "./policy/risks/dangerous-calls.js";
export { type ListOptions, NO_ADJUSTMENTS } from "./policy/risks/list-options.js";
export { sensitivityOf } from "./policy/risks/sensitive-paths.js";
export { isDestructiveName } from "./policy/risks/tool-names.js";
export * from "./mcp/index.js";
export { memoize } from "./common/memo.js";
export { escapeControls, quote, shorten } from "./common/plain-text.js";
export { argumentVector } from "./shell/words.js";
export { holdsSecret, redact, redactPart } from "./secrets/mask.js";

export type { FileKind, Settings, SourceFile } from "./common/source-file.js";
export type { Tool } from "./tools/tool.js";
export * from "./workflow/index.js";
export { matchesWildcard } from "./patterns/wildcard.js";
export { compileConfigGlobs } from "./patterns/glob.js";
export * from "./policy/capabilities.js";
export { workflowServersIn } from "./project/workflow-servers/index.js";
export { ToolCapabilities } from "./project/capabilities.js";
export { type Start, startsIn } from "./project/starts.js";
export { disguises, rewordings } from "./policy/spellings.js";
export { type Answer, answerOf, locationOf, type ToolPolicy } from "./project/answer.js";
export { type FileGrant, type FilePolicy, grantsIn, policiesOf } from "./project/file-policies.js";
