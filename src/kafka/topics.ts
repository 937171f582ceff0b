import { HeadwaterError } from '../errors.js';
import { LIMITS } from '../read/limits.js';
import { type Admin, withAdmin } from './client/admin.js';
import type { KafkaSettings } from './settings.js';

export const TOPIC_KINDS = ['papers', 'read', 'linked', 'rankings', 'dead-letters'] as const;
export type TopicKind = (typeof TOPIC_KINDS)[number];

export const MAX_MESSAGE_BYTES = LIMITS.bytes + 4 * 2 ** 20;

const SINGLE_PARTITION: readonly TopicKind[] = ['read', 'dead-letters'];
const COMPACTED: readonly TopicKind[] = ['rankings', 'dead-letters'];

export interface Topic {
  readonly name: string;
  /** The largest message that it takes. */
  readonly maxBytes: number;
}

export type Topics = Readonly<Record<TopicKind, Topic>>;

/** Applies only to topics that do not exist yet. */
export interface TopicLayout {
  /** 1 by default. */
  readonly partitions?: number;
  /** The broker's default by default. */
  readonly replication?: number;
}

export function topicName({ prefix }: KafkaSettings, kind: TopicKind): string {
  return `${prefix}.${kind}`;
}

/** Creates the topic if it is missing. One with no settings of its own, as a broker makes on first use, gets ours. */
export async function ensureTopic(admin: Admin, kind: TopicKind, layout: TopicLayout = {}): Promise<Topic> {
  const name = topicName(admin.settings, kind);
  const config = {
    'max.message.bytes': String(MAX_MESSAGE_BYTES),
    'cleanup.policy': COMPACTED.includes(kind) ? 'compact' : 'delete',
  };
  if (!(await admin.hasTopic(name))) {
    const partitions = SINGLE_PARTITION.includes(kind) ? 1 : (layout.partitions ?? 1);
    await admin.createTopic({ name, partitions, replication: layout.replication, config });
  }
  const partitions = await admin.offsets(name);
  if (kind === 'read' && partitions.length !== 1) {
    const message = `${name} has ${partitions.length} partitions. It must have one, so that the graph has one writer.`;
    throw new HeadwaterError('CONFIGURATION', message);
  }
  const found = await admin.describeTopic(name);
  if (!found || (!found.configured && (await admin.configureTopic(name, config)))) {
    return { name, maxBytes: MAX_MESSAGE_BYTES };
  }
  return { name, maxBytes: found.maxBytes };
}

export function ensureTopics(settings: KafkaSettings, layout: TopicLayout): Promise<Topics> {
  return withAdmin(settings, async (admin) => {
    const topics: Partial<Record<TopicKind, Topic>> = {};
    for (const kind of TOPIC_KINDS) topics[kind] = await ensureTopic(admin, kind, layout);
    return topics as Topics;
  });
}

/** Why a message of this size cannot go to the topic, if it cannot. */
export function tooLarge(bytes: number, { name, maxBytes }: Topic): HeadwaterError | undefined {
  if (bytes <= maxBytes) return undefined;
  const sizes = `A message of ${bytes.toLocaleString('en')} bytes is over the ${maxBytes.toLocaleString('en')}`;
  return new HeadwaterError('OVER_LIMIT', `${sizes} that ${name} takes. Raise the topic's max.message.bytes.`);
}
