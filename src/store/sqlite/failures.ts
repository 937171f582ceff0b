import { HeadwaterError, messageOf } from '../../errors.js';

/** SQLite's primary result codes. */
export const RESULT = { busy: 5, readOnly: 8, io: 10, corrupt: 11, full: 13, cannotOpen: 14, notADatabase: 26 };

export function resultCode(error: unknown): number | undefined {
  const code = (error as { rawCode?: unknown } | undefined)?.rawCode;
  return typeof code === 'number' ? code & 0xff : undefined;
}

export function notAStore(path: string, cause?: unknown): HeadwaterError {
  return new HeadwaterError('STORE_FORMAT', `${path} is not a Headwater store. Choose another path.`, { cause });
}

/** Says what an error from SQLite means to the user. Any other error is returned as it is. */
export function explainFailure(cause: unknown, path: string): unknown {
  const failed = (why: string) =>
    new HeadwaterError('STORE_WRITE', `Cannot write to ${path}: ${why} What was stored before is intact.`, { cause });
  switch (resultCode(cause)) {
    case undefined:
      return cause;
    case RESULT.notADatabase:
      return notAStore(path, cause);
    case RESULT.corrupt:
      return new HeadwaterError('STORE_FORMAT', `${path} is damaged. Restore it, or trace into a new one.`, { cause });
    case RESULT.busy:
      return new HeadwaterError('STORE_LOCKED', `Another program holds a lock on ${path}. Close it.`, { cause });
    case RESULT.cannotOpen:
    case RESULT.readOnly:
      return new HeadwaterError(
        'CONFIGURATION',
        `Cannot use ${path}: the file or its folder is read-only or out of reach. Check their permissions.`,
        { cause },
      );
    case RESULT.full:
      return failed('the disk is full. Free some space and run again.');
    case RESULT.io:
      return failed('the disk is full or failing, or a quota or file size limit is reached.');
    default:
      return failed(`${messageOf(cause)}.`);
  }
}
