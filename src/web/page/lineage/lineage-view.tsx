import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Branch, Lineage, Path } from '../../schemas.js';
import { query } from '../api.js';
import { go, useGet, useTitle } from '../hooks.js';
import { Empty, Pending } from '../parts/states.js';
import { Standing, WorkHeading, WorkLink } from '../parts/works.js';
import { count, percent, titleOf } from '../words.js';
import { PathPicker } from './path-picker.js';
import { Tree } from './tree.js';

const MOST_EXPANSIONS = 60;

type Member = Lineage['works'][number];

/** How many of its sources and heirs the tree lacks. */
function hiddenRelatives({ id, sources, inspired }: Member, { branches }: Lineage): number {
  return sources + inspired - branches.filter(({ paper, work }) => paper === id || work === id).length;
}

function Branches({
  title,
  relatives,
  onChoose,
}: {
  title: string;
  relatives: [Member, Branch][];
  onChoose: (id: string) => void;
}): JSX.Element | null {
  if (relatives.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="branches">
        {relatives.map(([work, { score, verdict, quote }]) => (
          <li key={work.id}>
            <button type="button" class="link" onClick={() => onChoose(work.id)}>
              {titleOf(work)}
            </button>
            <span class="quiet">
              {[work.year, verdict ? 'marked as a source' : score && percent(score)].filter(Boolean).join(' · ')}
            </span>
            {quote && <blockquote>{quote}</blockquote>}
          </li>
        ))}
      </ul>
    </>
  );
}

export function LineageView({ id, parameters }: { id: string; parameters: URLSearchParams }): JSX.Element {
  const to = parameters.get('to');
  const expanded = parameters.get('expand')?.split(',') ?? [];
  const loaded = useGet<Lineage | Path>(
    to ? `papers/${id}/path/${encodeURIComponent(to)}` : `papers/${id}/lineage${query({ expand: expanded.join() })}`,
    to ?? '',
  );
  const [picked, pick] = useState(expanded.at(-1));
  const lineage = loaded.data;
  const works = new Map(lineage?.works.map((work) => [work.id, work]));
  const root = works.get(id);
  useTitle(root && `Lineage of ${titleOf(root)}`);
  if (!lineage || !root) return <Pending of={loaded} />;

  const chosen = works.get(picked ?? id) ?? root;
  const canExpand = (work: Member): boolean =>
    !to && !lineage.truncated && expanded.length < MOST_EXPANSIONS && hiddenRelatives(work, lineage) > 0;
  const expand = (member: string): void => {
    pick(member);
    if (canExpand(works.get(member) as Member)) go(`/lineage/${id}?expand=${[...expanded, member].join()}`);
  };
  const relatives = (own: 'paper' | 'work', other: 'paper' | 'work'): [Member, Branch][] =>
    lineage.branches
      .filter((branch) => branch[own] === chosen.id)
      .map((branch) => [works.get(branch[other]) as Member, branch]);
  const chooseByKey = (member: string): void => {
    pick(member);
    document.getElementById('chosen')?.focus();
  };
  const goal = to ? works.get(to) : undefined;
  return (
    <>
      <div class="heading">
        <div>
          <p class="eyebrow">{goal ? 'Path from' : 'Lineage of'}</p>
          <h1>
            <WorkLink work={root} />
          </h1>
          <p class="quiet">
            {goal ? (
              <>
                to <WorkLink work={goal} />.{' '}
              </>
            ) : (
              'Click a work to bring in its relatives. '
            )}
            Arrows run from a source to what grew from it, and are thicker when likelier.{' '}
            {parameters.size > 0 && <a href={`#/lineage/${id}`}>Start again</a>}
          </p>
        </div>
        <PathPicker key={to} from={id} />
      </div>
      {lineage.truncated && <p class="warning">The tree is full. Open a work's own lineage to go further.</p>}
      {lineage.branches.length === 0 ? (
        <Empty title={goal ? 'No source edges join these two' : 'No relatives yet'}>
          Trace the papers that it cites, or that cite it, and the tree will grow.
        </Empty>
      ) : (
        <div class="lineage">
          <Tree lineage={lineage} roots={[id, to ?? id]} chosen={chosen.id} onTap={expand} />
          <aside id="chosen" class="card" tabIndex={-1} aria-label="The chosen work">
            <WorkHeading work={chosen} />
            <Standing work={chosen} />
            <div class="controls">
              {canExpand(chosen) && (
                <button type="button" onClick={() => expand(chosen.id)}>
                  Expand: {count(hiddenRelatives(chosen, lineage), 'more relative')}
                </button>
              )}
              {chosen !== root && (
                <a class="button" href={`#/lineage/${chosen.id}`}>
                  Its own lineage
                </a>
              )}
            </div>
            <Branches title="Grew from" relatives={relatives('paper', 'work')} onChoose={chooseByKey} />
            <Branches title="Inspired" relatives={relatives('work', 'paper')} onChoose={chooseByKey} />
          </aside>
        </div>
      )}
    </>
  );
}
