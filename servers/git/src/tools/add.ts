import { ToolError, z } from '@toolyard/kit';
import { listPaths } from '../git/bytes.ts';
import { readChanges } from '../reading/changes.ts';
import { stageLines } from '../writing/partial-staging.ts';
import { stage } from '../writing/staging.ts';
import { optionalText, toggle } from './arguments.ts';
import { repositoryTool } from './repository-tool.ts';

export const gitAdd = repositoryTool({
  name: 'git_add',
  title: 'Stage',
  description: 'Stage files or folders; "." is all. diff then shows all that is staged.',
  effect: 'write',
  group: 'commit',
  input: {
    files: z.array(z.string().min(1)).min(1),
    lines: optionalText.describe('Only these lines of one file: "3-8,20"'),
    allow_markers: toggle,
    diff: toggle,
  },
  run: async (
    { files, lines, allow_markers: allowMarkers, diff },
    { repository, writer, budget },
  ) => {
    if (lines && files.length > 1) throw new ToolError('With lines, give one file a call.');
    const room = diff ? Math.floor(budget / 2) : budget;
    const done = await writer.step(
      `the staging of ${listPaths(files)}`,
      { index: true },
      async () => {
        if (!lines) return stage(repository, files, allowMarkers);
        const request = { file: files[0] as string, lines, allowMarkers };
        return `Lines staged successfully:${await stageLines(repository, request, room)}`;
      },
    );
    if (!diff) return done;
    const staged = await readChanges(repository, ['diff', '--cached'], {}, budget - done.length);
    // A long patch ends with an offset, which is for that tool.
    return `${done}\n\ngit_diff_staged now gives:\n${staged}`;
  },
});
