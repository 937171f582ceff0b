import { Command, Option } from 'commander';
import { HeadwaterError } from '../../errors.js';
import { type Format, formatOption, option, positiveNumber, storeOption, switchOption } from '../options.js';
import { print } from '../output/terminal.js';

/** A timer cannot wait much longer than 24 days. */
const LONGEST_TIMEOUT_S = 2_000_000;

interface CypherFlags {
  readonly store: string;
  readonly param?: readonly string[];
  readonly timeout: number;
  readonly format: Format;
  readonly list?: boolean;
}

export function cypherCommand(): Command {
  return new Command('cypher')
    .description('query the graph, read-only')
    .argument('[query]', 'Cypher, or the name of a query from --list')
    .addOption(storeOption().default('bolt://127.0.0.1:7687'))
    .addOption(parameterOption())
    .addOption(option('--timeout <seconds>', 'stop the query after this long').argParser(positiveNumber).default(30))
    .addOption(formatOption())
    .addOption(switchOption('--list', 'show the named queries and their parameters'))
    .action((query: string | undefined, flags: CypherFlags) =>
      flags.list ? list(flags.format) : answer(query, flags),
    );
}

function parameterOption(): Option {
  const description = 'a parameter of the query; repeat it for more (env: HEADWATER_PARAM, one a line)';
  return new Option('--param <name=value>', description).argParser((text, earlier: string[] = []) => [
    ...earlier,
    text,
  ]);
}

async function list(format: Format): Promise<void> {
  const { namedQueries } = await import('../../cypher/named-queries.js');
  const rows = namedQueries().map(({ name, description, parameters }) => ({
    name,
    parameters: parameters
      .map(({ name, fallback }) => (fallback ? `[${name}=${fallback}]` : `${name}=TITLE|ID`))
      .join(' '),
    description,
  }));
  if (format === 'table')
    return print(rows.map((row) => `${row.name} ${row.parameters}\n    ${row.description}\n`).join(''));
  const { writeRows } = await import('../output/rows.js');
  await writeRows(['name', 'parameters', 'description'], rows, format);
}

async function answer(query: string | undefined, { store, param, timeout, format }: CypherFlags): Promise<void> {
  if (!query) throw new HeadwaterError('CONFIGURATION', 'Give a Cypher query, or a name from headwater cypher --list.');
  const { runQuery } = await import('../../cypher/run-query.js');
  const { writeRows } = await import('../output/rows.js');
  const parameters = param ?? process.env.HEADWATER_PARAM?.split(/\r?\n/).filter(Boolean);
  const timeoutMs = 1000 * Math.min(timeout, LONGEST_TIMEOUT_S);
  const { columns, rows } = await runQuery(query, { store, parameters, timeoutMs });
  const records = rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
  await writeRows(columns, records, format);
}
