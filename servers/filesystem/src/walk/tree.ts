import { Pacer } from '@toolyard/host';
import { type ConfinedPath, cutNotice } from '@toolyard/kit';
import type { Folder, Walker } from './walker.ts';

export interface TreeNode {
  name: string;
  type: 'file' | 'directory';
  children?: TreeNode[];
  /** Why a folder has no `children`. */
  skipped?: 'ignored' | 'depth' | 'unreadable' | 'limit';
}

interface Waiting {
  node: TreeNode;
  parent: Folder;
  path: ConfinedPath;
  depth: number;
}

interface Limits {
  depth?: number | undefined;
  budget: number;
  signal: AbortSignal;
}

const NOTICE_ROOM = 400;

/**
 * Builds the tree level by level, so that the budget goes to the top and not to the first branch.
 * A subfolder is shown whole or marked as skipped.
 */
export async function buildTree(
  walker: Walker,
  { depth: maxDepth = Infinity, budget, signal }: Limits,
): Promise<{ tree: TreeNode[]; notices: string }> {
  const queue: Waiting[] = [];
  let room = Math.max(budget - NOTICE_ROOM, budget / 4);

  /** The folder's nodes as far as they fit, and the subfolders among them to enter. */
  const list = (
    folder: Folder,
    depth: number,
  ): { nodes: TreeNode[]; next: Waiting[]; fits: boolean } => {
    const nodes: TreeNode[] = [];
    const next: Waiting[] = [];
    for (const entry of folder.entries) {
      const admitted = walker.admit(folder, entry);
      if (!admitted || (admitted.isIgnored && !entry.isDirectory())) continue;
      const node: TreeNode = { name: entry.name, type: entry.isDirectory() ? 'directory' : 'file' };
      if (entry.isDirectory()) {
        node.skipped = admitted.isIgnored ? 'ignored' : depth >= maxDepth ? 'depth' : 'limit';
      }
      room -= JSON.stringify(node).length + 1;
      if (room < 0) return { nodes, next, fits: false };
      nodes.push(node);
      if (node.skipped === 'limit') next.push({ node, parent: folder, path: admitted.path, depth });
    }
    return { nodes, next, fits: true };
  };

  const top = list(walker.start, 1);
  if (!top.fits) {
    const cut = cutNotice(
      `the first ${top.nodes.length} entries`,
      'list_directory pages through all.',
    );
    return { tree: top.nodes, notices: cut + walker.skipped.describe() };
  }

  queue.push(...top.next);
  const pacer = new Pacer(signal);
  let isCut = false;
  for (const { node, parent, path, depth } of queue) {
    if (pacer.isDue) await pacer.pause();
    const folder = walker.enter(parent, node.name, path);
    if (!folder) {
      node.skipped = 'unreadable';
      continue;
    }
    const roomBefore = room;
    const { nodes, next, fits } = list(folder, depth + 1);
    if (fits) {
      delete node.skipped;
      node.children = nodes;
      queue.push(...next);
      continue;
    }
    isCut = true;
    // One huge folder should not hide its small neighbours, but a nearly full page ends the walk.
    room = roomBefore;
    if (room < budget / 10) break;
  }
  const cut = isCut
    ? cutNotice('folders marked "limit" were not entered', 'Ask for one by its path.')
    : '';
  walker.skipped.links = walker.links;
  return { tree: top.nodes, notices: cut + walker.skipped.describe() };
}
