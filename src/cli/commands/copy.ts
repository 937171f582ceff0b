import { Command } from 'commander';
import { Progress } from '../output/progress.js';
import { count, note } from '../output/terminal.js';

export function copyCommand(): Command {
  return new Command('copy')
    .description('copy a store, or continue a copy, as from a file into Neo4j')
    .argument('<from>', 'a SQLite file, or a bolt:// address of Neo4j')
    .argument('<to>', 'the same: an empty store, or an earlier copy')
    .action(copy);
}

async function copy(from: string, to: string): Promise<void> {
  const { openStore } = await import('../../store/open-store.js');
  const { copyStore } = await import('../../store/copy-store.js');
  const source = await openStore(from, { readOnly: true });
  let shown: { stage: string; bar: Progress; done: number } | undefined;
  try {
    const target = await openStore(to);
    const copied = await copyStore(source, target, (stage, done, total) => {
      if (shown?.stage !== stage) shown = { stage, bar: new Progress(total), done: 0 };
      for (; shown.done < Math.min(done, total); shown.done++) shown.bar.advance();
    }).finally(() => {
      shown?.bar.clear();
      return target.close();
    });
    const checkpoint = copied.checkpoint ? 'the checkpoint' : 'no checkpoint';
    note(`Copied ${count(copied.changes, 'change')}, ${count(copied.rankings, 'ranking')} and ${checkpoint}.`);
  } finally {
    await source.close();
  }
}
