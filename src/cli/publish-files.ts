import { publish } from '../kafka/publish.js';
import { type KafkaOptions, kafkaSettings } from '../kafka/settings.js';
import { type TopicLayout, topicName } from '../kafka/topics.js';
import { isRefusal } from '../refusal.js';
import { noteRefusal, readInputs, requireFiles } from './inputs.js';
import { Progress } from './output/progress.js';
import { count, note } from './output/terminal.js';
import { stopSignal } from './stop-signal.js';

export interface PublishFlags extends KafkaOptions, TopicLayout {
  readonly grobid?: string;
}

/** Returns the exit status. */
export async function publishFiles(paths: readonly string[], flags: PublishFlags): Promise<number> {
  const settings = kafkaSettings(flags);
  const files = requireFiles(paths);
  const stop = stopSignal();
  const progress = new Progress(files.length);
  const pending: string[] = [];
  const tally = { published: 0, refused: 0 };
  const summarize = (): void => {
    const refusals = tally.refused ? `, and refused ${tally.refused}` : '';
    note(`Published ${count(tally.published, 'paper')} to ${topicName(settings, 'papers')}${refusals}.`);
  };
  try {
    for await (const result of publish(readInputs(files, pending, stop), settings, { ...flags, stopWaiting: stop })) {
      const name = pending.shift() as string;
      progress.clear();
      if (isRefusal(result)) noteRefusal(name, result);
      tally[isRefusal(result) ? 'refused' : 'published'] += 1;
      progress.advance();
    }
  } finally {
    progress.clear();
    if (tally.published + tally.refused > 0) summarize();
  }
  return stop.aborted ? stop.reason : Math.sign(tally.refused);
}
