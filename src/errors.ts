/** Faults of one input. It is refused, and the other inputs go on. */
export type RefusalCode = 'UNREADABLE' | 'EMPTY' | 'MALFORMED' | 'UNSUPPORTED_FORMAT' | 'OVER_LIMIT';

export type ErrorCode =
  | RefusalCode
  /** Wrong usage or settings, wrong credentials included. */
  | 'CONFIGURATION'
  /** A model bundle that this engine cannot score with. */
  | 'BUNDLE_MISMATCH'
  /** Not a Headwater store, or one from a later release. */
  | 'STORE_FORMAT'
  /** Another process is writing to this embedded store. */
  | 'STORE_LOCKED'
  /** A write failed and was rolled back, as on a full disk. */
  | 'STORE_WRITE'
  /** Another writer has extended the graph since this one last read it. */
  | 'STALE_WRITER'
  /** A server cannot be reached. Trying again later may succeed. */
  | 'UNAVAILABLE'
  /** A user's query is wrong, would write, or ran out of time. */
  | 'QUERY';

/** Every expected failure. The message names the cause and, where there is one, the remedy. */
export class HeadwaterError extends Error {
  override readonly name = 'HeadwaterError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function hasCode(error: unknown, code: ErrorCode): error is HeadwaterError {
  return error instanceof HeadwaterError && error.code === code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
