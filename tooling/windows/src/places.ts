import { join } from 'node:path';

export const TOP: string = join(import.meta.dirname, '../../..');
/** Where the Windows builds of other people's programs are installed. */
export const PROGRAMS: string = join(import.meta.dirname, '../.peers');
