import type { JSX } from 'preact';
import type { Work } from '../../schemas.js';
import { bylineOf, count, percent, titleOf } from '../words.js';

export function WorkLink({ work }: { work: Pick<Work, 'id' | 'title'> }): JSX.Element {
  return (
    <a class="title" href={`#/paper/${work.id}`}>
      {titleOf(work)}
    </a>
  );
}

export function WorkHeading({ work }: { work: Work }): JSX.Element {
  return (
    <>
      <WorkLink work={work} />
      <div class="quiet">{bylineOf(work)}</div>
    </>
  );
}

export function Standing({ work: { traced, inspired, citedBy } }: { work: Work }): JSX.Element {
  return (
    <div class="tags">
      {traced && <span class="tag">Traced</span>}
      {inspired > 0 && <span class="tag warm">Inspired {count(inspired, 'paper')}</span>}
      {citedBy > 0 && <span class="tag plain">Cited by {citedBy.toLocaleString('en')}</span>}
    </div>
  );
}

export function Meter({ share }: { share: number }): JSX.Element {
  return (
    <span class="meter" aria-hidden="true">
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}

export function Score({ score }: { score: number | null }): JSX.Element {
  return (
    <div class="score" title="The probability that it is a source">
      <strong>{score === null ? '–' : percent(score)}</strong>
      <Meter share={score ?? 0} />
    </div>
  );
}
