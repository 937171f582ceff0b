import { Command, Option } from 'commander';
import { EXPORT_FORMATS, type ExportFormat } from '../../exports/formats.js';
import { storeOption, switchOption } from '../options.js';
import { print } from '../output/terminal.js';

interface ExportFlags {
  readonly store: string;
  readonly format: ExportFormat;
  readonly all?: boolean;
}

export function exportCommand(): Command {
  return new Command('export')
    .description("write a store's source edges, or one paper's, to standard output")
    .argument('[paper]', "a traced paper's title or id, which bibtex needs (default: every paper)")
    .addOption(storeOption().makeOptionMandatory())
    .addOption(new Option('--format <format>', 'the kind of file').choices(EXPORT_FORMATS).default('csv'))
    .addOption(switchOption('--all', 'every reference, not only the sources'))
    .action(write);
}

async function write(titleOrId: string | undefined, { store: location, format, all }: ExportFlags): Promise<void> {
  const { openStore } = await import('../../store/open-store.js');
  const { findTraced } = await import('../../store/find-traced.js');
  const { exportStore } = await import('../../exports/export-store.js');
  const store = await openStore(location, { readOnly: true });
  try {
    const paper = titleOrId === undefined ? undefined : (await findTraced(store, titleOrId)).id;
    for await (const text of exportStore(store, format, { paper, all })) await print(text);
  } finally {
    await store.close();
  }
}
