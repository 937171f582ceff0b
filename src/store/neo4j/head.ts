import type { Statement } from './server.js';

/**
 * The first statement of every write to the graph. Appends and rankings touch the same much-cited nodes in different
 * orders, so they queue here rather than deadlock there and wait a second for the driver's retry.
 */
export const LOCK_HEAD: Statement = ['MATCH (head:HeadwaterHead) SET head.lock = true REMOVE head.lock'];
