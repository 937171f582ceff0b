import { map, type OperatorFunction, pipe, tap } from 'rxjs';
import type { Message, Received } from '../kafka/message.js';
import { detached, fromFrame, toFrame } from '../kafka/messages/frame.js';
import { linkedPaperSchema, readPaperSchema } from '../kafka/messages/stage-schemas.js';
import type { TopicKind } from '../kafka/topics.js';
import type { LinkedPaper } from '../link/change.js';
import { link } from '../link/link.js';
import { read } from '../read/read.js';
import { isRefusal, type Refusal } from '../refusal.js';
import type { Model } from '../score/model.js';
import { score } from '../score/score.js';
import type { Store } from '../store/store.js';
import { decode } from './decode.js';
import type { Metrics } from './metrics.js';
import { patientLog, patientSink, type Turn } from './patient-store.js';
import type { StageName } from './stage-names.js';

export type Content = Pick<Message, 'key' | 'value'>;

/** One of the pipeline's operators, with a topic at each end. */
export interface Stage {
  readonly name: StageName;
  readonly from: TopicKind;
  readonly to: TopicKind;
  operator(turn: Turn): OperatorFunction<Received, Content | Refusal>;
}

export function readStage(grobid?: string, persist?: Turn['persist']): Stage {
  return {
    name: 'read',
    from: 'papers',
    to: 'read',
    operator: () =>
      pipe(
        decode((value, names) => ({ ...names, bytes: detached(value) })),
        read({ grobid, persist }),
        encode((paper) => [paper.key, toFrame(paper)]),
      ),
  };
}

export function linkStage(store: Store, metrics: Metrics): Stage {
  const countMatches = (paper: LinkedPaper | Refusal): void => {
    if (!isRefusal(paper)) for (const { match } of paper.citations) metrics.entries.inc({ match });
  };
  return {
    name: 'link',
    from: 'read',
    to: 'linked',
    operator: (turn) =>
      pipe(
        decode((value) => fromFrame(value, readPaperSchema)),
        link(patientLog(store, turn)),
        tap(countMatches),
        encode((paper) => [paper.id, toFrame(paper)]),
      ),
  };
}

export function scoreStage(model: Model, store: Store): Stage {
  return {
    name: 'score',
    from: 'linked',
    to: 'rankings',
    operator: (turn) =>
      pipe(
        decode((value) => fromFrame(value, linkedPaperSchema)),
        score(model, patientSink(store, turn)),
        encode((ranking) => [ranking.paper.id, Buffer.from(JSON.stringify(ranking))]),
      ),
  };
}

function encode<T extends object>(
  write: (result: T) => [key: string, value: Buffer],
): OperatorFunction<T | Refusal, Content | Refusal> {
  return map((result) => {
    if (isRefusal(result)) return result;
    const [key, value] = write(result);
    return { key: Buffer.from(key), value };
  });
}
