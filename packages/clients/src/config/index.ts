export { ClientConfig } from './client-config.ts';
export { ConfigError } from './editor.ts';
