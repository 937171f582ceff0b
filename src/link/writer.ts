import { sum } from '../numbers.js';
import type { ReadPaper } from '../read/read-paper.js';
import { isRefusal, type Refusal } from '../refusal.js';
import type { Change, ChangeLog, LinkedPaper, LoggedChange } from './change.js';
import { linkPaper } from './link-paper.js';
import { LinkState } from './link-state.js';

/** A checkpoint is due once this many changes would need replaying, and each would cost this many bytes at most. */
interface CheckpointRule {
  readonly changes: number;
  readonly bytesPerChange: number;
}

/** A paper adds about 15 KB, so checkpoints fall at doubling sizes and cost a constant for each paper. */
const WHILE_RUNNING: CheckpointRule = { changes: 2000, bytesPerChange: 30_000 };
/** Replaying a change takes about as long as writing 400 KB. */
const AT_THE_END: CheckpointRule = { changes: 50, bytesPerChange: 400_000 };

/** The one writer of a graph. After a failed call its memory may be ahead of the store, so it must be dropped. */
export class Writer {
  private checkpointed: number;

  private constructor(
    private readonly log: ChangeLog,
    private readonly state: LinkState,
  ) {
    this.checkpointed = state.number;
  }

  static async open(log: ChangeLog): Promise<Writer> {
    const writer = new Writer(log, new LinkState(await log.loadCheckpoint()));
    await writer.catchUp();
    return writer;
  }

  async link(batch: readonly (ReadPaper | Refusal)[]): Promise<(LinkedPaper | Refusal)[]> {
    await this.catchUp();
    await this.checkpoint(WHILE_RUNNING);
    const known = await this.log.findChanges(batch.flatMap((paper) => (isRefusal(paper) ? [] : [paper.digest])));
    const changes: LoggedChange[] = [];
    const linked = batch.map((paper) => {
      if (isRefusal(paper)) return paper;
      const { key, digest, document } = paper;
      let change = known.get(digest);
      if (!change || this.reverts(paper, change)) {
        change = linkPaper(this.state, paper);
        known.set(digest, change);
        changes.push({ change, document });
      }
      const { citations, features } = change;
      return { key, id: change.paper.id, change: change.number, citations, features, document };
    });
    if (changes.length > 0) await this.log.append(changes);
    return linked;
  }

  finish(): Promise<void> {
    return this.checkpoint(AT_THE_END);
  }

  /** Whether a paper seen before has since been replaced from the same origin, and is now being changed back. */
  private reverts(paper: ReadPaper, { paper: { node }, number }: Change): boolean {
    return this.state.versionOf(node) !== number && this.state.cameFrom(node, paper.origin);
  }

  /** Replays what was logged after the checkpoint, or by another writer while this one stood by. */
  private async catchUp(): Promise<void> {
    if ((await this.log.lastChange()) === this.state.number) return;
    for await (const { change } of this.log.changesAfter(this.state.number)) this.state.apply(change);
  }

  private async checkpoint(rule: CheckpointRule): Promise<void> {
    const changes = this.state.number - this.checkpointed;
    if (changes < rule.changes) return;
    const checkpoint = this.state.checkpoint();
    if (sum(Object.values(checkpoint.columns), ({ byteLength }) => byteLength) > changes * rule.bytesPerChange) return;
    await this.log.saveCheckpoint(checkpoint);
    this.checkpointed = checkpoint.number;
  }
}
