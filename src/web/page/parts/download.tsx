import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { query, request } from '../api.js';
import { Problem } from './states.js';

const FILES = {
  csv: ['CSV', 'csv'],
  gexf: ['GEXF', 'gexf'],
  graphml: ['GraphML', 'graphml'],
  bibtex: ['BibTeX', 'bib'],
};

/** A button, since a plain link could not send the token. */
export function Download({ format, paper }: { format: keyof typeof FILES; paper?: string }): JSX.Element {
  const [state, setState] = useState<'busy' | Error>();
  const [label, extension] = FILES[format];
  async function save(): Promise<void> {
    setState('busy');
    const href = URL.createObjectURL(await (await request(`export/${format}${query({ paper })}`)).blob());
    Object.assign(document.createElement('a'), { href, download: `sources.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    setState(undefined);
  }
  return (
    <>
      <button type="button" disabled={state === 'busy'} onClick={() => save().catch(setState)}>
        {paper ? `Sources as ${label}` : label}
      </button>
      {state instanceof Error && <Problem error={state} />}
    </>
  );
}
