import { type CapturedTool, signatureOf } from '@toolyard/manifest';
import { indent, say } from './terminal.ts';

export function showTools(tools: CapturedTool[]): void {
  if (tools.length === 0) say('It has no tools.');
  for (const tool of tools) {
    say(signatureOf(tool), 'bold');
    if (tool.description) say(indent(tool.description.trim()));
  }
}
