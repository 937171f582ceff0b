import { type ErrorCode, HeadwaterError, messageOf } from './errors.js';

/** Takes a bad input's place in the stream, so that every stage emits one value for each that it receives. */
export interface Refusal {
  readonly refused: true;
  readonly key: string;
  /** `INTERNAL` when the input met a fault in Headwater itself. */
  readonly code: ErrorCode | 'INTERNAL';
  readonly message: string;
}

export function isRefusal(value: object): value is Refusal {
  return 'refused' in value;
}

export function refuse(key: string, error: unknown): Refusal {
  return {
    refused: true,
    key,
    code: error instanceof HeadwaterError ? error.code : 'INTERNAL',
    message: messageOf(error),
  };
}
