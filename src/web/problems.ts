import { type ErrorCode, HeadwaterError } from '../errors.js';
import type { Refusal } from '../refusal.js';

const STATUSES = {
  BAD_REQUEST: 400,
  QUERY: 400,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  STORE_LOCKED: 409,
  STALE_WRITER: 409,
  OVER_LIMIT: 413,
  UNSUPPORTED_FORMAT: 415,
  UNREADABLE: 422,
  EMPTY: 422,
  MALFORMED: 422,
  BUSY: 429,
  UNAVAILABLE: 503,
};

type Code = keyof typeof STATUSES | ErrorCode | Refusal['code'];

/** A request's failure, as its caller is told of it. */
export class ApiError extends Error {
  readonly status: number;

  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
    this.status = STATUSES[code as keyof typeof STATUSES] ?? 500;
  }
}

/** Undefined for a fault in Headwater itself, whose details are for the log alone. */
export function asApiError(error: unknown, bodyLimit: number): ApiError | undefined {
  if (error instanceof ApiError) return error;
  if (error instanceof HeadwaterError) return new ApiError(error.code, error.message);
  const { statusCode = 500, message = '' } = error as { statusCode?: number; message?: string };
  if (statusCode === 413) {
    return new ApiError('OVER_LIMIT', `This is over the limit of ${bodyLimit.toLocaleString('en')} bytes.`);
  }
  if (statusCode === 415) return new ApiError('UNSUPPORTED_FORMAT', 'Send JSON, with Content-Type: application/json.');
  return statusCode < 500 ? new ApiError('BAD_REQUEST', message) : undefined;
}
