import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer, NamedQuery } from '../../schemas.js';
import { query, send } from '../api.js';
import { useGet, useTitle } from '../hooks.js';
import { submitting } from '../parts/search-box.js';
import { Empty, Problem } from '../parts/states.js';
import { count } from '../words.js';

const FIRST = `MATCH (paper:Paper)-[edge:SOURCE]->(work:Paper)
RETURN paper.title AS paper, work.title AS source, edge.score AS score
ORDER BY score DESC LIMIT 10`;

function Cell({ value }: { value: unknown }): JSX.Element {
  if (typeof value === 'number')
    return <td class="number">{Number.isInteger(value) ? value : Number(value.toPrecision(4))}</td>;
  const text = typeof value === 'object' ? (value ? JSON.stringify(value) : '') : String(value);
  return <td>{/^w[\da-f]{19}$/.test(text) ? <a href={`#/paper/${text}`}>{text}</a> : text}</td>;
}

function Table({ answer: { columns, rows, truncated } }: { answer: Answer }): JSX.Element {
  if (rows.length === 0) return <Empty title="No rows">Loosen the pattern, or start from an example.</Empty>;
  return (
    <>
      <p class="quiet" role="status">
        {count(rows.length, 'row')}
        {truncated && '. There are more: use SKIP, or headwater cypher for all of them'}.
      </p>
      <div class="table">
        <table>
          <thead>
            <tr>
              {columns.map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row}>
                {columns.map((name, column) => (
                  <Cell key={name} value={row[column]} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

/** A link fills the box and runs nothing, so that someone else's link cannot start a heavy query. */
export function CypherView({ parameters }: { parameters: URLSearchParams }): JSX.Element {
  const examples = useGet<NamedQuery[]>('queries').data ?? [];
  const [outcome, setOutcome] = useState<Answer | Error | 'running'>();
  const example = examples.find(({ name }) => name === parameters.get('example'));
  const declared = example?.parameters.map(({ name, fallback = '' }) => `${name}=${fallback}`).join('\n');
  const text = parameters.get('q') ?? example?.cypher ?? FIRST;
  useTitle('Cypher');

  const run = submitting((field) => {
    const unchanged = example && field('q') === example.cypher.trim();
    history.replaceState(
      null,
      '',
      `#/cypher${query({ example: example?.name, q: unchanged ? '' : field('q'), with: field('with') })}`,
    );
    setOutcome('running');
    const given = field('with')
      .split('\n')
      .filter((line) => line.trim());
    send<Answer>('POST', 'cypher', { query: unchanged ? example.name : field('q'), parameters: given }).then(
      setOutcome,
      setOutcome,
    );
  });
  const runOnControlEnter = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey))
      (event.currentTarget as HTMLFormElement).requestSubmit();
  };
  return (
    <>
      <h1>Cypher</h1>
      <p class="quiet">
        Read-only. Papers are joined by <code>CITES</code> and <code>SOURCE</code>, and to <code>Author</code> and{' '}
        <code>Venue</code> nodes.
      </p>
      <nav class="controls" aria-label="Examples">
        {examples.map(({ name, description }) => (
          <a
            key={name}
            class="button"
            href={`#/cypher?example=${name}`}
            title={description}
            aria-current={name === example?.name}
          >
            {name}
          </a>
        ))}
      </nav>
      <form key={text} class="query" onSubmit={run} onKeyDown={runOnControlEnter}>
        <label>
          Query
          <textarea name="q" rows={9} spellcheck={false} required defaultValue={text} />
        </label>
        <label>
          Parameters
          <textarea
            name="with"
            rows={9}
            spellcheck={false}
            placeholder="name=value"
            defaultValue={parameters.get('with') ?? declared}
          />
        </label>
        <div class="controls">
          <button type="submit" class="primary" disabled={outcome === 'running'}>
            {outcome === 'running' ? 'Running…' : 'Run'}
          </button>
          <span class="quiet">or Ctrl+Enter. An example takes a paper by its title or id.</span>
        </div>
      </form>
      {outcome instanceof Error ? (
        <Problem error={outcome} />
      ) : (
        typeof outcome === 'object' && <Table answer={outcome} />
      )}
    </>
  );
}
