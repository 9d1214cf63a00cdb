import type { Listing } from '@toolyard/catalog';
import { isUnreleased } from '@toolyard/catalog/sources';
import type { ReactNode } from 'react';
import { project } from '../data/project.ts';
import { changeableCheckout, registryToLoad } from './checkout.ts';
import { taskStatus } from './runner.ts';
import { isSameTask, type Progress, type Task } from './task.ts';
import { TaskPanel } from './task-panel.tsx';

function runningOf(task: Task): Progress | undefined {
  const status = taskStatus();
  return status?.state === 'running' && isSameTask(status.task, task) ? status : undefined;
}

export async function LoadRegistry(): Promise<ReactNode> {
  if (!(await changeableCheckout())) return null;
  const task: Task = { kind: 'import' };
  const address = registryToLoad();
  return (
    <TaskPanel task={task} running={runningOf(task)} label="Load the official registry">
      Add every server of {URL.parse(address)?.host || address} to this checkout's site, or what is
      new there since last time.
    </TaskPanel>
  );
}

export async function ReadTools({ listing }: { listing: Listing }): Promise<ReactNode> {
  const { server, capabilities, status } = listing;
  // A capture keeps its findings only where it has dropped its prose.
  const hasDescriptions = capabilities && !capabilities.findings;
  const canRun =
    server.remotes?.length ||
    server.packages?.some(({ registryType }) => ['npm', 'pypi'].includes(registryType));
  const isOffered = canRun && status !== 'deleted' && !isUnreleased(server, project);
  if (hasDescriptions || !isOffered || !(await changeableCheckout())) return null;
  const task: Task = { kind: 'capture', name: server.name, version: server.version };
  return (
    <TaskPanel
      key={`${server.name}@${server.version}`}
      task={task}
      running={runningOf(task)}
      label={capabilities ? 'Read its descriptions' : 'Read its tools'}
    >
      This button downloads its package and starts it in a sandbox, or connects to its remote. No
      tool is called.
    </TaskPanel>
  );
}
