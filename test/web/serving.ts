import { once } from 'node:events';
import { start } from '../cli/program.js';

/** Starts `headwater serve` on a free port. */
export async function serving(args: string[], options: Parameters<typeof start>[1] = {}) {
  const { child, output, done } = start(['serve', '--port', '0', ...args], options);
  await Promise.race([once(child.stdout, 'data'), done]);
  const url = /http:\S+/.exec(output.stdout)?.[0];
  if (!url) throw new Error(`The server did not start: ${output.stderr}`);
  const call = async (path: string, init?: RequestInit) => {
    const response = await fetch(`${url}api/${path}`, init);
    return { status: response.status, body: await response.json() };
  };
  return {
    url,
    call,
    get: async (path: string) => (await call(path)).body,
    send: (method: string, path: string, body: unknown) =>
      call(path, { method, body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }),
    upload: (name: string, body: string | Uint8Array) => call(`papers?name=${name}`, { method: 'POST', body }),
    stop() {
      child.kill('SIGTERM');
      return done;
    },
  };
}

export type Serving = Awaited<ReturnType<typeof serving>>;
