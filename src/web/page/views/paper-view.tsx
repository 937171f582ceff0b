import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Citer, PaperPage, Reference } from '../../schemas.js';
import { useGet, usePages, useTitle } from '../hooks.js';
import { Download } from '../parts/download.js';
import { ReferenceItem } from '../parts/reference-item.js';
import { Empty, More, Pending } from '../parts/states.js';
import { Score, Standing, WorkHeading } from '../parts/works.js';
import { bylineOf, count, titleOf } from '../words.js';

function References({ id, text }: { id: string; text: NonNullable<PaperPage['text']> }): JSX.Element {
  const references = usePages<Reference>(`papers/${id}/references?limit=10`);
  return (
    <section>
      <h2>What it grew from</h2>
      <p class="quiet">{count(text.references, 'reference')}, by the probability that each is a source.</p>
      <ol class="list">
        {references.data?.items.map((each) => (
          <ReferenceItem key={each.ref} paper={id} parts={text.parts} reference={each} />
        ))}
      </ol>
      <More of={references} />
    </section>
  );
}

function Citers({ paper: { id, inspired, citedBy } }: { paper: PaperPage }): JSX.Element {
  const [all, setAll] = useState(inspired === 0);
  const citers = usePages<Citer>(`papers/${id}/citers?limit=10&only=${all ? 'all' : 'heirs'}`);
  return (
    <section>
      <div class="heading">
        <h2>{all ? 'Papers that cite it' : 'What grew from it'}</h2>
        {inspired > 0 && citedBy > inspired && (
          <button type="button" onClick={() => setAll(!all)}>
            {all ? 'Only those that grew from it' : `All ${citedBy} that cite it`}
          </button>
        )}
      </div>
      <ol class="list">
        {citers.data?.items.map(({ paper, score, quote }) => (
          <li key={paper.id} class="row">
            <Score score={score} />
            <div>
              <WorkHeading work={paper} />
              {quote && <blockquote>{quote}</blockquote>}
            </div>
          </li>
        ))}
      </ol>
      <More of={citers} />
    </section>
  );
}

export function PaperView({ id }: { id: string }): JSX.Element {
  const loaded = useGet<PaperPage>(`papers/${id}`);
  const paper = loaded.data;
  useTitle(paper && titleOf(paper));
  if (!paper) return <Pending of={loaded} />;
  const { text, doi, arxiv } = paper;
  return (
    <article>
      <h1>{titleOf(paper)}</h1>
      <p class="quiet">{bylineOf(paper, 12)}</p>
      <Standing work={paper} />
      {text?.abstract && (
        <details class="abstract">
          <summary>Abstract</summary>
          <p>{text.abstract}</p>
        </details>
      )}
      <div class="controls">
        <a class="button primary" href={`#/lineage/${id}`}>
          See its lineage
        </a>
        {text && <Download format="bibtex" paper={id} />}
        {doi && <a href={`https://doi.org/${doi.split('/').map(encodeURIComponent).join('/')}`}>doi:{doi}</a>}
        {arxiv && <a href={`https://arxiv.org/abs/${arxiv}`}>arXiv:{arxiv}</a>}
      </div>
      {text?.warnings.map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      {text && text.references > 0 && <References id={id} text={text} />}
      {paper.citedBy > 0 && <Citers paper={paper} />}
      {!text && (
        <Empty title="Its own text has not been traced">Drop its file on this page to see what it grew from.</Empty>
      )}
    </article>
  );
}
