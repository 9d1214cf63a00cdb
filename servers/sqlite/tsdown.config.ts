import { serverBundle } from '@toolyard/kit/bundle';

export default serverBundle({ worker: 'src/engine/worker.ts' });
