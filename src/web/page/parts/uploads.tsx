import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Arrival, Status } from '../../schemas.js';
import { query, request } from '../api.js';
import { go } from '../hooks.js';
import { titleOf } from '../words.js';

const PICKER = 'file-picker';

interface Upload {
  readonly file: File;
  readonly outcome?: Arrival | Error;
}

export function TraceButton(): JSX.Element {
  return (
    <button type="button" class="primary" onClick={() => document.getElementById(PICKER)?.click()}>
      Trace a paper
    </button>
  );
}

async function upload(file: File, { uploadBytes }: Status): Promise<Arrival | Error> {
  if (file.size > uploadBytes)
    return new Error(`It is over the ${uploadBytes / 2 ** 20} MiB that the page takes. Use headwater trace.`);
  const body = await file.arrayBuffer().catch(() => undefined);
  if (!body) return new Error('It cannot be read. If it is a folder, drop the files in it.');
  const init = { method: 'POST', body, headers: { 'content-type': 'application/octet-stream' } };
  return request(`papers${query({ name: file.name })}`, init).then(
    (response) => response.json(),
    (error) => error,
  );
}

/** Takes files dropped anywhere on the page, or picked. One paper opens by itself, and several are listed. */
export function Uploads({ status, onTraced }: { status: Status; onTraced: () => void }): JSX.Element {
  const [uploads, setUploads] = useState<readonly Upload[]>([]);
  const [dragging, setDragging] = useState(false);
  const queue = useRef(Promise.resolve());

  function take(files: readonly File[]): void {
    setUploads((all) => [...all, ...files.map((file) => ({ file }))]);
    for (const file of files) {
      queue.current = queue.current.then(async () => {
        const outcome = await upload(file, status);
        const opens = files.length === 1 && !(outcome instanceof Error);
        setUploads((all) => all.flatMap((each) => (each.file !== file ? [each] : opens ? [] : [{ file, outcome }])));
        if (opens) go(`/paper/${outcome.paper.id}`);
        onTraced();
      });
    }
  }

  useEffect(() => {
    const ended = new AbortController();
    const on = (name: 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        setDragging(name === 'dragover');
        act(event);
      };
      addEventListener(name, listener, { signal: ended.signal });
    };
    on('dragover', () => {});
    on('dragleave', () => {});
    on('drop', ({ dataTransfer }) => take([...(dataTransfer?.files ?? [])]));
    return () => ended.abort();
  }, []);

  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    take([...(input.files ?? [])]);
    input.value = '';
  };
  return (
    <>
      <input id={PICKER} type="file" multiple hidden onChange={pick} />
      {dragging && <div class="drop">Drop to trace</div>}
      <aside class="uploads" aria-live="polite" aria-label="Uploads">
        {uploads.length > 0 && (
          <div class="card">
            <ul>
              {uploads.map(({ file, outcome }) => (
                <li key={file}>
                  <strong>{file.name}</strong>
                  {!outcome ? (
                    <span class="quiet">Tracing…</span>
                  ) : outcome instanceof Error ? (
                    <span class="refused">{outcome.message}</span>
                  ) : (
                    <a href={`#/paper/${outcome.paper.id}`}>{titleOf(outcome.paper)}</a>
                  )}
                </li>
              ))}
            </ul>
            <button type="button" onClick={() => setUploads([])}>
              Dismiss
            </button>
          </div>
        )}
      </aside>
    </>
  );
}
