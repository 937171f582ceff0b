import { kafkaTool } from '../../deploy/launcher/kafka.js';
import type { CommandLine } from '../../deploy/launcher/program.js';

const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;

export interface ConsoleOptions {
  readonly brokers: readonly string[];
  readonly topic: string;
  /** More of the tool's own arguments. */
  readonly args?: readonly string[];
}

export interface ProducerOptions extends ConsoleOptions {
  readonly compression?: 'none' | 'gzip' | 'snappy' | 'lz4' | 'zstd';
}

export interface ConsumerOptions extends ConsoleOptions {
  /** It exits after this many. */
  readonly maxMessages?: number;
}

/** Kafka's own producer, which sends each line of its standard input as a message. */
export function consoleProducer(options: ProducerOptions): Promise<CommandLine> {
  const { compression = 'none', args = [] } = options;
  return kafkaTool('org.apache.kafka.tools.ConsoleProducer', [
    ...destination(options),
    `--compression-codec=${compression}`,
    `--command-property=max.request.size=${MAX_MESSAGE_BYTES}`,
    ...args,
  ]);
}

/** Kafka's own consumer, which prints the topic from its beginning, one value a line. */
export function consoleConsumer(options: ConsumerOptions): Promise<CommandLine> {
  const { maxMessages, args = [] } = options;
  return kafkaTool('org.apache.kafka.tools.consumer.ConsoleConsumer', [
    ...destination(options),
    '--from-beginning',
    ...(maxMessages === undefined ? [] : [`--max-messages=${maxMessages}`]),
    ...args,
  ]);
}

function destination({ brokers, topic }: ConsoleOptions): string[] {
  return [`--bootstrap-server=${brokers.join(',')}`, `--topic=${topic}`];
}
