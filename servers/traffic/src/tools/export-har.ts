import { writeFile } from 'node:fs/promises';
import { assertVacant, renameToVacant, withTemporary } from '@toolyard/host';
import { defineTool, notice, plural, ToolError, z } from '@toolyard/kit';
import type { Context } from '../context.ts';
import { harOf } from '../har/write.ts';
import {
  assets,
  getReady,
  method,
  path,
  remarkOnDropped,
  remarksOnPorts,
  since,
  status,
  testOf,
} from './records.ts';

export const exportHar = defineTool({
  name: 'export_har',
  title: 'Save a HAR file',
  description:
    "Save requests as a HAR file, which browsers' tools open. Credentials stay masked. Never overwrites.",
  effect: 'write',
  input: {
    file: z.string().describe('A new file in the files folder'),
    method,
    path,
    status,
    since,
    assets,
  },
  run: async ({ file, assets, ...criteria }, context: Context) => {
    await getReady(context);
    const { store, masker, files, signal } = context;
    const target = files.resolveEntry(file, 'write');
    const matching = store.filter(testOf(criteria, context));
    const exchanges = matching.filter(({ isAsset }) => assets || !isAsset);
    const folded = matching.length - exchanges.length;
    const remarks =
      (folded > 0
        ? notice(`${plural(folded, 'static asset')} left out; assets=true includes them.`)
        : '') + remarkOnDropped(store);
    if (exchanges.length === 0)
      throw new ToolError(
        `No request matches, so no file was made.${remarks}${remarksOnPorts(context, true)}`,
      );
    await withTemporary(target, async (temporary) => {
      assertVacant(target);
      await writeFile(temporary, harOf(exchanges, masker), { flag: 'wx', flush: true, signal });
      renameToVacant(temporary, target);
    });
    return `Saved ${plural(exchanges.length, 'request')} to ${target}${remarks}`;
  },
});
