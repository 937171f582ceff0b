import { sum } from '../numbers.js';
import type { ReadPaper } from '../read/read-paper.js';
import { isRefusal, type Refusal } from '../refusal.js';
import { linkRecords } from './catalogue/link-records.js';
import type { CatalogueRecord } from './catalogue/record.js';
import type { AnyChange, Change, ChangeLog, Import, LinkedPaper, LoggedChange, Removal } from './change.js';
import { linkPaper } from './link-paper.js';
import { LinkState } from './link-state.js';
import { unlinkPaper } from './unlink-paper.js';

/** A checkpoint is due once this many changes would need replaying, and each would cost this many bytes at most. */
interface CheckpointRule {
  readonly changes: number;
  readonly bytesPerChange: number;
}

/** A paper adds about 15 KB, so checkpoints fall at doubling sizes and cost a constant for each paper. */
const WHILE_RUNNING: CheckpointRule = { changes: 2000, bytesPerChange: 30_000 };
/** Replaying a change takes about as long as writing 400 KB. */
const AT_THE_END: CheckpointRule = { changes: 50, bytesPerChange: 400_000 };

/** About this many records of a catalogue take the memory, and the time to replay, of one paper. */
const RECORDS_PER_CHANGE = 30;

const NO_DOCUMENT = new Uint8Array();

/** The one writer of a graph. After a failed call its memory may be ahead of the store, so it must be dropped. */
export class Writer {
  /** The changes since the checkpoint, with an import counted as the papers that it is worth. */
  private unsaved = 0;

  private constructor(
    private readonly log: ChangeLog,
    private readonly state: LinkState,
  ) {}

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
    if (changes.length > 0) await this.append(changes);
    return linked;
  }

  /** Undefined when every record was imported before. */
  async import(records: readonly CatalogueRecord[]): Promise<Import | undefined> {
    await this.catchUp();
    await this.checkpoint(WHILE_RUNNING);
    const change = linkRecords(this.state, records);
    if (change) await this.append([{ change, document: NO_DOCUMENT }]);
    return change;
  }

  /** Undefined when no traced paper has this id. */
  async remove(id: string): Promise<Removal | undefined> {
    await this.catchUp();
    const node = this.state.works.byId(id)?.node;
    if (node === undefined || this.state.versionOf(node) === 0) return undefined;
    const change = unlinkPaper(this.state, node);
    await this.append([{ change, document: NO_DOCUMENT }]);
    return change;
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
    for await (const { change } of this.log.changesAfter(this.state.number)) {
      this.state.replay(change);
      this.unsaved += worthOf(change);
    }
  }

  private async append(changes: readonly LoggedChange[]): Promise<void> {
    await this.log.append(changes);
    this.unsaved += sum(changes, ({ change }) => worthOf(change));
  }

  private async checkpoint(rule: CheckpointRule): Promise<void> {
    const changes = this.unsaved;
    if (changes < rule.changes) return;
    const checkpoint = this.state.checkpoint();
    if (sum(Object.values(checkpoint.columns), ({ byteLength }) => byteLength) > changes * rule.bytesPerChange) return;
    await this.log.saveCheckpoint(checkpoint);
    this.unsaved = 0;
  }
}

function worthOf(change: AnyChange): number {
  return change.kind === 'import' ? change.listings.length / RECORDS_PER_CHANGE : 1;
}
