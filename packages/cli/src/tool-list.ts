import { argumentsOf, type CapturedTool, effectOf } from '@toolyard/manifest';
import { indent, say } from './terminal.ts';

export function showTools(tools: CapturedTool[]): void {
  if (tools.length === 0) say('It has no tools.');
  for (const tool of tools) {
    const args = argumentsOf(tool.inputSchema).map(
      ({ name, type, isRequired }) => `${name}${isRequired ? '' : '?'}: ${type}`,
    );
    say(`${tool.name}(${args.join(', ')})  [${effectOf(tool)}]`, 'bold');
    if (tool.description) say(indent(tool.description.trim()));
  }
}
