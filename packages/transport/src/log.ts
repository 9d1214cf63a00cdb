export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

type Log = (
  level: Exclude<LogLevel, 'silent'>,
  message: string,
  fields?: Record<string, unknown>,
) => void;
export type Logger = Log & { readonly threshold: LogLevel };

/** Writes one line of JSON to stderr per entry, so that no logged text can pose as another entry. */
export function createLogger(threshold: LogLevel): Logger {
  const lowest = LOG_LEVELS.indexOf(threshold);
  const log: Log = (level, message, fields) => {
    if (LOG_LEVELS.indexOf(level) < lowest) return;
    const entry = { time: new Date().toISOString(), level, message, ...fields };
    process.stderr.write(`${JSON.stringify(entry)}\n`);
  };
  return Object.assign(log, { threshold });
}
