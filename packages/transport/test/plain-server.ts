import { createLogger, serveStdio } from '../src/index.ts';
import { factory } from './plain-service.ts';

await serveStdio(() => ({ name: 'plain', factory, log: createLogger('info') }));
