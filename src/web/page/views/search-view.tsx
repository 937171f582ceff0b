import type { JSX } from 'preact';
import type { Results, Work } from '../../schemas.js';
import { usePages, useTitle } from '../hooks.js';
import { Empty, More, Problem } from '../parts/states.js';
import { Standing, WorkHeading } from '../parts/works.js';

const STILL_INDEXING = new Error('The search index is still being built, so some works may be missing.');

export function SearchView({ text }: { text: string }): JSX.Element {
  const results = usePages<Work, Results>(`search?q=${encodeURIComponent(text)}`);
  useTitle(text);
  return (
    <>
      <h1>{text ? `Results for “${text}”` : 'Search'}</h1>
      {results.data?.complete === false && <Problem error={STILL_INDEXING} retry={results.reload} />}
      <ol class="list">
        {results.data?.items.map((work) => (
          <li key={work.id}>
            <WorkHeading work={work} />
            <Standing work={work} />
          </li>
        ))}
      </ol>
      {results.data?.items.length === 0 && (
        <Empty title="Nothing matches">
          Try fewer words of the title, an author's family name or a DOI. To add a paper, drop its file here.
        </Empty>
      )}
      <More of={results} />
    </>
  );
}
