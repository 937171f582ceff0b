import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Results } from '../../schemas.js';
import { query } from '../api.js';
import { useGet } from '../hooks.js';
import { SearchBox } from '../parts/search-box.js';
import { Pending } from '../parts/states.js';
import { titleOf } from '../words.js';

export function PathPicker({ from }: { from: string }): JSX.Element {
  const [text, setText] = useState('');
  const results = useGet<Results>(text ? `search${query({ q: text, limit: 6 })}` : undefined);
  const others = results.data?.items.filter(({ id }) => id !== from);
  return (
    <div class="picker">
      <SearchBox label="Find the path to another paper" onSearch={setText} />
      {text && (
        <div class="card">
          <Pending of={results} />
          {others?.length === 0 && <p class="quiet">Nothing matches. Try fewer words.</p>}
          {others?.map((work) => (
            <a key={work.id} href={`#/lineage/${from}?to=${work.id}`}>
              {titleOf(work)} <span class="quiet">{work.year}</span>
            </a>
          ))}
        </div>
      )}
    </div>
  );
}
