export { DocumentError } from './errors.ts';
