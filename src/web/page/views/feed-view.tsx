import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { FeedItem } from '../../schemas.js';
import { events, request } from '../api.js';
import { usePages, useTitle } from '../hooks.js';
import { Empty, More } from '../parts/states.js';
import { Score, WorkLink } from '../parts/works.js';
import { count } from '../words.js';

const MOST_NEW = 100;
const RECONNECT_MS = 2000;

/** The rankings stored after a change, newest first. */
function useArrivals(after: number | undefined): { items: readonly FeedItem[]; live: boolean } {
  const [items, setItems] = useState<readonly FeedItem[]>([]);
  const [live, setLive] = useState(false);
  useEffect(() => {
    if (after === undefined) return;
    const left = new AbortController();
    let cursor = after;
    async function listen(): Promise<void> {
      const response = await request(`events?after=${cursor}`, { signal: left.signal });
      setLive(true);
      for await (const item of events<FeedItem>(response)) {
        cursor = Math.max(cursor, item.change);
        setItems((all) => [item, ...all.filter(({ paper }) => paper.id !== item.paper.id)].slice(0, MOST_NEW));
      }
    }
    const keepListening = (): void =>
      void listen()
        .catch(() => {})
        .then(() => {
          setLive(false);
          if (!left.signal.aborted) setTimeout(keepListening, RECONNECT_MS);
        });
    keepListening();
    return () => left.abort();
  }, [after]);
  return { items, live };
}

export function FeedView(): JSX.Element {
  const stored = usePages<FeedItem>('rankings?limit=20');
  const { items: fresh, live } = useArrivals(stored.data && (stored.data.items[0]?.change ?? 0));
  const older = stored.data?.items.filter(({ paper }) => !fresh.some((item) => item.paper.id === paper.id)) ?? [];
  useTitle('Live feed');
  return (
    <>
      <div class="heading">
        <h1>Live feed</h1>
        <span class={live ? 'tag live' : 'tag plain'} role="status">
          {live ? 'Listening' : 'Connecting…'}
        </span>
      </div>
      <p class="quiet">Each paper as it is traced into this store, with what it grew from.</p>
      <ol class="list feed">
        {[...fresh, ...older].map(({ change, paper, references, sources }) => (
          <li key={change}>
            <WorkLink work={paper} />
            <div class="quiet">{[paper.year, count(references, 'reference')].filter(Boolean).join(' · ')}</div>
            {sources.map((source) => (
              <div key={source.id} class="row">
                <Score score={source.score} />
                <div>
                  <WorkLink work={source} /> <span class="quiet">{source.year}</span>
                  {source.quote && <blockquote>{source.quote}</blockquote>}
                </div>
              </div>
            ))}
          </li>
        ))}
      </ol>
      {stored.data && fresh.length + older.length === 0 && (
        <Empty title="Nothing has been traced yet">
          Drop a file here, or run headwater trace with this store, and it will appear.
        </Empty>
      )}
      <More of={stored} />
    </>
  );
}
