import { defer, finalize, identity, type MonoTypeOperatorFunction } from 'rxjs';
import { hasCode } from '../../errors.js';
import { mapInOrder } from '../../flow/map-in-order.js';
import { isRefusal, type Refusal, refuse } from '../../refusal.js';
import { holdsPdf } from '../formats.js';
import type { Input } from '../read-paper.js';
import { GrobidClient } from './client.js';

export interface GrobidOptions {
  /** The address of a GROBID server, such as `http://127.0.0.1:8070`. Without one, PDFs are refused. */
  readonly grobid?: string;
  /** Once it aborts, a GROBID that is busy or down is no longer waited for. */
  readonly stopWaiting?: AbortSignal;
  /**
   * Repeats a call that fails as `UNAVAILABLE`. With it, an outage refuses no paper, and fails the stream if this
   * gives up. Without it, a PDF that meets a lasting outage is refused with that code.
   */
  readonly persist?: <T>(call: () => Promise<T>) => Promise<T>;
}

/** Replaces each PDF by the TEI that GROBID makes of it, in order. Everything else passes as it is. */
export function convertPdfs({
  grobid,
  stopWaiting,
  persist,
}: GrobidOptions): MonoTypeOperatorFunction<Input | Refusal> {
  if (!grobid) return identity;
  return (inputs) =>
    defer(() => {
      const closing = new AbortController();
      const client = new GrobidClient(grobid, { closed: closing.signal, stopWaiting });
      const convert = async (input: Input | Refusal): Promise<Input | Refusal> => {
        if (isRefusal(input) || !holdsPdf(input.bytes)) return input;
        const call = async () => {
          closing.signal.throwIfAborted();
          return client.convert(input.bytes);
        };
        try {
          return { ...input, bytes: await (persist ? persist(call) : call()) };
        } catch (error) {
          if (persist && hasCode(error, 'UNAVAILABLE')) throw error;
          return refuse(input.key, error);
        }
      };
      return inputs.pipe(
        mapInOrder(convert),
        finalize(() => closing.abort()),
      );
    });
}
