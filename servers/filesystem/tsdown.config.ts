import { serverBundle } from '@toolyard/kit/bundle';

export default serverBundle({ worker: 'src/documents/worker.ts' });
