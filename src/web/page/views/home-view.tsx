import type { JSX } from 'preact';
import type { Status, Top } from '../../schemas.js';
import { query } from '../api.js';
import { go, useGet, useTitle } from '../hooks.js';
import { Download } from '../parts/download.js';
import { submitting } from '../parts/search-box.js';
import { Empty, Pending } from '../parts/states.js';
import { TraceButton } from '../parts/uploads.js';
import { Meter, WorkHeading } from '../parts/works.js';
import { count } from '../words.js';

function Chart({ title, about, tallies }: { title: string; about: string; tallies: Top['cited'] }): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      <p class="quiet">{about}</p>
      <ol class="list compact">
        {tallies.map(({ count, work }) => (
          <li key={work.id} class="row">
            <div class="score">
              <strong>{count.toLocaleString('en')}</strong>
              <Meter share={count / tallies[0].count} />
            </div>
            <div>
              <WorkHeading work={{ ...work, venue: null }} />
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function HomeView({ status, parameters }: { status: Status; parameters: URLSearchParams }): JSX.Element {
  const years = { since: parameters.get('since') ?? '', until: parameters.get('until') ?? '' };
  const top = useGet<Top>(
    status.papers > 0 ? `top${query({ ...years, limit: 15, papers: status.papers })}` : undefined,
    query(years),
  );
  useTitle(undefined);
  const formats = `GROBID TEI, JATS or S2ORC JSON${status.readsPdf ? ', or a PDF' : ''}`;
  if (status.papers === 0) {
    return (
      <Empty title="See where a paper's ideas came from">
        Drop a file anywhere on this page: {formats}.{status.readsPdf || ' For PDFs, start the server with --grobid.'}
        <br />
        <TraceButton />
      </Empty>
    );
  }
  return (
    <>
      <h1>Where the ideas came from</h1>
      <p class="quiet">
        {count(status.papers, 'paper')} traced, among {count(status.works, 'work')}. To add one, drop its file here:{' '}
        {formats}.
      </p>
      <form
        key={query(years)}
        class="controls"
        onSubmit={submitting((field) => go(`/${query({ since: field('since'), until: field('until') })}`))}
      >
        <label>
          Papers from{' '}
          <input type="number" name="since" min="0" max="9999" placeholder="year" defaultValue={years.since} />
        </label>
        <label>
          to <input type="number" name="until" min="0" max="9999" placeholder="year" defaultValue={years.until} />
        </label>
        <button type="submit">Apply</button>
      </form>
      <Pending of={top} />
      {top.data?.cited.length === 0 ? (
        <Empty title="No citations in these years">Widen the years, or trace a paper that has a bibliography.</Empty>
      ) : (
        top.data && (
          <div class="columns">
            <Chart title="Most inspiring" about="By how many papers grew from it." tallies={top.data.inspiring} />
            <Chart title="Most cited" about="By how many papers list it." tallies={top.data.cited} />
          </div>
        )
      )}
      <div class="controls">
        <span class="quiet">Export all source edges</span>
        <Download format="csv" />
        <Download format="gexf" />
        <Download format="graphml" />
      </div>
    </>
  );
}
