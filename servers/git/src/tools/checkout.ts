import { checkout } from '../writing/checkout.ts';
import { text } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitCheckout = repositoryTool({
  name: 'git_checkout',
  title: 'Switch',
  description: 'Switch to a branch, or detach at a tag or commit.',
  effect: 'write',
  group: 'branch',
  input: { branch_name: text },
  run: ({ branch_name }, { writer }) => checkout(writer, branch_name),
});
