export { createLogger, LOG_LEVELS, type Logger, type LogLevel } from './log.ts';
export type { Service, Watch } from './service.ts';
export { serveStdio } from './stdio/serve.ts';
