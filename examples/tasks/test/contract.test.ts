import { contractSuite } from '@toolyard/testing';
import { launchOf } from './start.ts';

contractSuite({ launch: launchOf, call: { name: 'list_tasks' } });
