import cytoscape from 'cytoscape';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Lineage } from '../../schemas.js';
import { titleOf } from '../words.js';
import { CARD, layOut } from './layout.js';

const TITLE_LENGTH = 72;
const GUTTER = 64;
const MARGIN = 24;

function styleOf(element: Element): cytoscape.StylesheetJson {
  const token = (name: string): string => getComputedStyle(element).getPropertyValue(`--${name}`).trim();
  const line = (color: string) => ({ 'line-color': token(color), 'target-arrow-color': token(color) });
  return [
    {
      selector: 'node',
      style: {
        label: 'data(label)',
        color: token('ink'),
        'font-family': 'sans-serif',
        'font-size': 11.5,
        'text-valign': 'center',
      },
    },
    {
      selector: '.year',
      style: { events: 'no', 'background-opacity': 0, color: token('quiet'), 'font-size': 13, 'font-weight': 'bold' },
    },
    {
      selector: '.work',
      style: {
        ...CARD,
        shape: 'round-rectangle',
        'background-color': token('card'),
        'border-width': 1,
        'border-color': token('line-strong'),
        'text-wrap': 'wrap',
        'text-max-width': `${CARD.width - 14}px`,
        'line-height': 1.2,
      },
    },
    { selector: '.traced', style: { 'background-color': token('tint'), 'border-color': token('accent') } },
    { selector: '.root', style: { 'background-color': token('accent'), color: token('card') } },
    { selector: 'node.chosen', style: { 'border-width': 3, 'border-color': token('warm') } },
    {
      selector: 'edge',
      style: {
        ...line('line-strong'),
        width: 'mapData(score, 0, 1, 1, 8)',
        'curve-style': 'bezier',
        'target-arrow-shape': 'triangle',
        'arrow-scale': 0.9,
      },
    },
    { selector: 'edge.chosen', style: { ...line('warm'), 'z-index': 2 } },
  ];
}

function elementsOf(lineage: Lineage, roots: readonly string[], perRow: number): cytoscape.ElementDefinition[] {
  const rows = layOut(lineage, perRow);
  const left = Math.min(...rows.flatMap(({ cards }) => cards.map(({ x }) => x))) - CARD.width / 2 - GUTTER / 2;
  const positions = new Map(rows.flatMap(({ y, cards }) => cards.map(({ id, x }) => [id, { x, y }] as const)));
  const cards = lineage.works.map((work) => {
    const letters = [...titleOf(work)];
    const label =
      letters.length > TITLE_LENGTH ? `${letters.slice(0, TITLE_LENGTH).join('').trimEnd()}…` : titleOf(work);
    const classes = ['work', work.traced ? 'traced' : '', roots.includes(work.id) ? 'root' : ''].filter(Boolean);
    return { data: { id: work.id, label }, position: positions.get(work.id), classes };
  });
  return [
    ...rows.flatMap(({ label, y }) =>
      label ? { data: { id: `year ${label}`, label }, position: { x: left, y }, classes: 'year' } : [],
    ),
    ...cards,
    ...lineage.branches.map(({ paper, work, score, verdict }) => ({
      data: { source: work, target: paper, score: verdict ? 1 : (score ?? 0) },
    })),
  ];
}

interface Props {
  readonly lineage: Lineage;
  readonly roots: readonly string[];
  readonly chosen: string;
  readonly onTap: (id: string) => void;
}

/** The picture. All that it does can also be done from the list beside it. */
export function Tree({ lineage, roots, chosen, onTap }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const graph = useRef<cytoscape.Core | undefined>(undefined);
  const tap = useRef(onTap);
  tap.current = onTap;

  useEffect(() => {
    const container = box.current as HTMLDivElement;
    const perRow = Math.max(2, Math.floor((container.clientWidth - GUTTER) / CARD.width));
    const drawn = cytoscape({
      container,
      elements: elementsOf(lineage, roots, perRow),
      style: styleOf(container),
      layout: { name: 'preset', fit: false },
      // The whole tree is always drawn, so the wheel and the finger are left to scroll the page.
      userZoomingEnabled: false,
      userPanningEnabled: false,
      boxSelectionEnabled: false,
      autoungrabify: true,
      autounselectify: true,
    });
    const fitToView = (): void => {
      const { x1, y1, w, h } = drawn.elements().boundingBox();
      const zoom = Math.min(1.15, (container.clientWidth - MARGIN) / w);
      container.style.height = `${Math.ceil(h * zoom + 2 * MARGIN)}px`;
      drawn
        .resize()
        .viewport({ zoom, pan: { x: (container.clientWidth - w * zoom) / 2 - x1 * zoom, y: MARGIN - y1 * zoom } });
    };
    fitToView();
    addEventListener('resize', fitToView);
    drawn.on('tap', '.work', ({ target }) => tap.current(target.id()));
    drawn.on('mouseover mouseout', '.work', ({ type }) => container.classList.toggle('pointing', type === 'mouseover'));
    graph.current = drawn;
    return () => {
      removeEventListener('resize', fitToView);
      drawn.destroy();
    };
  }, [lineage]);

  useEffect(() => {
    graph.current?.elements().removeClass('chosen');
    graph.current?.getElementById(chosen).addClass('chosen').connectedEdges().addClass('chosen');
  }, [lineage, chosen]);

  return (
    <div
      ref={box}
      class="tree card"
      role="img"
      aria-label={`A family tree of ${lineage.works.length} works, oldest first`}
    />
  );
}
