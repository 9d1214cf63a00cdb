export { readTeam, teamEntryOf, writeTeam } from './file.ts';
export { MAX_SERVERS, readItem, readLink, type StackItem, writeItem, writeLink } from './link.ts';
export { TEAM_FILE } from './name.ts';
export { itemOf, methodOf, type TeamServer, teamServerOf, valuesOf } from './server.ts';
export { assertArgumentsTravel, shareable, travels } from './share.ts';
