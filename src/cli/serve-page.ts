import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { HeadwaterError } from '../errors.js';
import { trace } from '../pipeline.js';
import { isRefusal } from '../refusal.js';
import { loadModel } from '../score/model.js';
import { openStore } from '../store/open-store.js';
import { tokenFor } from '../web/guards.js';
import { createServer } from '../web/server.js';
import { openSite, type Site } from '../web/site.js';
import { noteRefusal, readInputs, requireFiles } from './inputs.js';
import { type ModelFlags, modelOptions } from './model-options.js';
import { Progress } from './output/progress.js';
import { count, note, print } from './output/terminal.js';
import { stopSignal } from './stop-signal.js';

/** A timer cannot wait much longer than 24 days. */
const LONGEST_TIMEOUT_S = 2_000_000;

export interface ServeFlags extends ModelFlags {
  readonly store?: string;
  readonly host: string;
  readonly port: number;
  readonly timeout: number;
  readonly grobid?: string;
}

function report(error: unknown): void {
  if (error instanceof HeadwaterError) note(`headwater: ${error.message}`);
  else console.error(error);
}

/** Returns how many were refused. */
async function traceFirst(files: readonly string[], site: Site, stop: AbortSignal): Promise<number> {
  const { location, model, grobid } = site;
  const store = location === undefined ? site.store : await openStore(location);
  const progress = new Progress(files.length);
  const pending: string[] = [];
  let traced = 0;
  let refused = 0;
  try {
    for await (const result of trace(readInputs(files, pending, stop), { store, model, grobid })) {
      const name = pending.shift() as string;
      if (isRefusal(result)) {
        refused += 1;
        progress.clear();
        noteRefusal(name, result);
      } else traced += 1;
      progress.advance();
    }
  } finally {
    progress.clear();
    if (store !== site.store) await store.close();
  }
  note(`Traced ${count(traced, 'paper')}${refused ? `, and refused ${refused}` : ''}.`);
  return refused;
}

async function listen(server: FastifyInstance, { host, port }: ServeFlags): Promise<string> {
  try {
    await server.listen({ host, port });
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException;
    if (!syscall) throw cause;
    const fault =
      code === 'EADDRINUSE' ? 'it is in use. Choose another with --port' : `${code}. Check --host and --port`;
    throw new HeadwaterError('CONFIGURATION', `Cannot listen on ${host}, port ${port}: ${fault}.`, { cause });
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.server.address() as AddressInfo).port}/`;
}

/** Returns the exit status. */
export async function serveUntilStopped(paths: readonly string[], flags: ServeFlags): Promise<number> {
  const stop = stopSignal();
  const token = tokenFor(flags.host);
  const files = paths.length > 0 ? requireFiles(paths) : [];
  const model = await loadModel(modelOptions(flags));
  const queryTimeoutMs = 1000 * Math.min(flags.timeout, LONGEST_TIMEOUT_S);
  const site = await openSite({ location: flags.store, model, grobid: flags.grobid, queryTimeoutMs, report });
  const server = createServer(site, token);
  try {
    // A port in use is found before the papers are traced, not after.
    const address = await listen(server, flags);
    const refused = files.length > 0 ? await traceFirst(files, site, stop) : 0;
    if (stop.aborted) return stop.reason;
    void site.index.refresh();
    if (flags.store === undefined) note('Nothing is kept after Ctrl-C. Add --store graph.db to keep it.');
    await print(`Open ${address}\n`);
    if (!stop.aborted) await once(stop, 'abort');
    return Math.sign(refused);
  } finally {
    await server.close();
    await site.close();
  }
}
