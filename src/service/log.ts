import { type Logger, pino } from 'pino';

/** JSON lines on stderr, written at once so that none is lost at exit. */
export function createLog(level: string): Logger {
  return pino(
    { level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    pino.destination({ fd: 2, sync: true }),
  );
}
