import { plural } from '@toolyard/kit';
import type { TargetColumn } from './table-plan.ts';

const MAX_COLUMN_REMARKS = 30;
const MAX_ALIKE = 3;

function listed(names: string[]): string {
  return [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');
}

type Group = [remark: string, names: string[]];

/** Many remarks that differ only in their column and their digits would bury the others. */
function mergeAlike(groups: Group[]): Group[] {
  const byShape = new Map<string, Group[]>();
  for (const group of groups) {
    const [remark, [name]] = group;
    const shape = remark.replaceAll(`{${JSON.stringify(name)}:`, '').replace(/\d+/g, '0');
    byShape.set(shape, [...(byShape.get(shape) ?? []), group]);
  }
  return [...byShape.values()].flatMap((alike): Group[] => {
    const [first, ...others] = alike;
    if (!first || alike.length <= MAX_ALIKE) return alike;
    const [remark, names] = first;
    return [[`${remark}. Likewise in ${listed(others.flatMap(([, more]) => more))}`, names]];
  });
}

/** Doubts come first. Past the limit, the columns are only named. */
export function columnRemarks(columns: TargetColumn[]): string[] {
  const remarked = columns
    .filter(({ doubts, changes }) => doubts.length + changes.length > 0)
    .sort((a, b) => Math.sign(b.doubts.length) - Math.sign(a.doubts.length));
  const namesByRemark = new Map<string, string[]>();
  for (const { name, doubts, changes } of remarked) {
    const remark = [...doubts, ...changes].join(', and ');
    namesByRemark.set(remark, [...(namesByRemark.get(remark) ?? []), name]);
  }
  const groups = mergeAlike([...namesByRemark]);
  const remarks = groups
    .slice(0, MAX_COLUMN_REMARKS)
    .map(([remark, names]) => `In ${listed(names)}, ${remark}.`);
  const rest = groups.slice(MAX_COLUMN_REMARKS).flatMap(([, names]) => names);
  if (rest.length > 0)
    remarks.push(
      `Such remarks apply to ${plural(rest.length, 'more column')}: ${rest.join(', ')}.`,
    );
  return remarks;
}
