import { type Command, Option } from 'commander';
import { DEFAULT_BROKER, DEFAULT_PREFIX, SASL_MECHANISMS } from '../kafka/settings.js';
import { option, positiveInteger } from './options.js';

/** Adds the flags of `KafkaOptions`. A password has none. */
export function withKafkaOptions(command: Command): Command {
  const list = (text: string): string[] => text.split(',');
  return command
    .addOption(
      option('--brokers <list>', `HOST:PORT, separated by commas (default: ${DEFAULT_BROKER})`).argParser(list),
    )
    .addOption(option('--topic-prefix <prefix>', `what the names of topics start with (default: ${DEFAULT_PREFIX})`))
    .addOption(new Option('--kafka-tls', 'connect with TLS (env: HEADWATER_KAFKA_TLS=true)'))
    .addOption(option('--kafka-ca <file>', 'connect with TLS, and trust the authority in this PEM file'))
    .addOption(option('--kafka-sasl <mechanism>', `log in by one of ${SASL_MECHANISMS.join(', ')}`))
    .addOption(option('--kafka-user <name>', 'log in as this user, with the password in HEADWATER_KAFKA_PASSWORD'));
}

/** Adds the flags of `TopicLayout`, for a command that creates the topics it finds missing. */
export function withLayoutOptions(command: Command): Command {
  const number = (flags: string, description: string) => option(flags, description).argParser(positiveInteger);
  return command
    .addOption(number('--partitions <n>', 'partitions of new papers, linked and rankings topics (default: 1)'))
    .addOption(number('--replication <n>', "replicas of new topics (default: the broker's)"));
}
