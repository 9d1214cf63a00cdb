import { serverBundle } from '@toolyard/kit/bundle';

export default serverBundle({ worker: 'src/workers/worker.ts' });
