// Builds servers/NAME/NAME.mcpb for Claude Desktop.
import { buildBundle, serversWithBundle } from './mcpb/build.ts';

for (const server of serversWithBundle()) console.log(await buildBundle(server, server.folder));
