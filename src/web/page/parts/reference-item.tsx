import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PaperPage, Quote, Reference } from '../../schemas.js';
import { send } from '../api.js';
import { count } from '../words.js';
import { Problem } from './states.js';
import { Score, WorkHeading } from './works.js';

type Parts = NonNullable<PaperPage['text']>['parts'];

const at = (position: number): string => `${100 * position}%`;

/** The paper from start to end, with a tick at each citation. */
function Strip({ parts, quotes }: { parts: Parts; quotes: readonly Quote[] }): JSX.Element {
  const places = [...new Set(quotes.map(({ section }) => section).filter(Boolean))].join(', ');
  return (
    <div class="strip" role="img" aria-label={`Cited in: ${places || 'no named section'}`}>
      {parts.map(({ kind, position }, index) => {
        const width = (parts[index + 1]?.position ?? 1) - position;
        return (
          <span key={position} class={`part ${kind}`} title={kind} style={{ left: at(position), width: at(width) }}>
            {width >= 0.07 && kind !== 'other' && kind}
          </span>
        );
      })}
      {quotes.map(({ position }) => (
        <i key={position} style={{ left: at(position) }} />
      ))}
    </div>
  );
}

function Quoted({ quote: { text, start, end, section } }: { quote: Quote }): JSX.Element {
  return (
    <blockquote>
      {text.slice(0, start)}
      <mark>{text.slice(start, end)}</mark>
      {text.slice(end)} {section && <cite>{section}</cite>}
    </blockquote>
  );
}

export function ReferenceItem({
  paper,
  parts,
  reference,
}: {
  paper: string;
  parts: Parts;
  reference: Reference;
}): JSX.Element {
  const { work, score, mentions, reasons, quotes, printed } = reference;
  const [verdict, setVerdict] = useState(reference.verdict);
  const [error, setError] = useState<Error>();
  const isSource = verdict ? verdict === 'right' : reference.source;
  const shown = reference.source ? 2 : reference.rank <= 5 ? 1 : 0;

  async function mark(wanted: 'right' | 'wrong'): Promise<void> {
    const path = `corrections/${paper}/${work.id}`;
    await (wanted === verdict ? send('DELETE', path) : send('PUT', path, { verdict: wanted }));
    setVerdict(wanted === verdict ? null : wanted);
    setError(undefined);
  }
  const button = (wanted: 'right' | 'wrong', label: string): JSX.Element => (
    <button type="button" class={wanted} aria-pressed={verdict === wanted} onClick={() => mark(wanted).catch(setError)}>
      {label}
    </button>
  );

  return (
    <li class={`row reference${isSource ? ' source' : ''}`}>
      <Score score={score} />
      <div>
        <WorkHeading work={work} />
        {!work.title && printed && <div class="quiet">{printed}</div>}
        {reasons.length > 0 && (
          <ul class="reasons" aria-label="Reasons">
            {reasons.map((reason) => (
              <li key={reason}>{reason}</li>
            ))}
          </ul>
        )}
        {quotes.slice(0, shown).map((quote) => (
          <Quoted key={quote} quote={quote} />
        ))}
        {quotes.length > shown && (
          <details>
            <summary>{count(quotes.length - shown, shown > 0 ? 'more sentence' : 'sentence')}</summary>
            {quotes.slice(shown).map((quote) => (
              <Quoted key={quote} quote={quote} />
            ))}
          </details>
        )}
        {error && <Problem error={error} />}
      </div>
      <div class="side">
        <div class="tags">
          {isSource && <span class="tag warm">Source</span>}
          <span class="quiet">{mentions > 0 ? count(mentions, 'mention') : 'Never mentioned'}</span>
        </div>
        {mentions > 0 && <Strip parts={parts} quotes={quotes} />}
        {work.id !== paper && (
          <fieldset class="verdict" aria-label="Did the paper grow from it?">
            {button('right', 'Is a source')}
            {button('wrong', 'Is not')}
          </fieldset>
        )}
      </div>
    </li>
  );
}
