import { EventEmitter, on, once } from 'node:events';
import { resolve } from 'node:path';
import { watch } from 'chokidar';
import { findFiles, isHidden, looksLikePaper } from './find-files.js';

/** A file counts as written once its size has stood still this long. */
const SETTLE_MS = 700;

/** The files that these paths stand for, then each that is added or changed, until `signal` aborts. */
export async function* watchFiles(paths: readonly string[], signal: AbortSignal): AsyncGenerator<string> {
  const roots = paths.map((path) => resolve(path));
  const watcher = watch(roots, {
    ignoreInitial: true,
    ignored: (path) => !roots.includes(path) && isHidden(path),
    awaitWriteFinish: { stabilityThreshold: SETTLE_MS, pollInterval: 100 },
  });
  const events = new EventEmitter();
  const written = on(events, 'written', { signal }) as AsyncIterable<[string]>;
  watcher.on('error', (error) => events.emit('error', error));
  watcher.on('all', (event, path) => {
    if ((event === 'add' || event === 'change') && (looksLikePaper(path) || roots.includes(path)))
      events.emit('written', path);
  });
  try {
    await once(watcher, 'ready', { signal });
    yield* findFiles(paths);
    for await (const [path] of written) yield path;
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await watcher.close();
  }
}
