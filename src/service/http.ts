import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { HeadwaterError, messageOf } from '../errors.js';
import type { Monitor } from './monitor.js';

const USUAL_PORT = 9464;

export interface HttpOptions {
  readonly httpHost?: string;
  /** By default 9464, or any free port if that is taken. */
  readonly httpPort?: number;
}

interface Reply {
  readonly status: number;
  readonly type: string;
  readonly body: string;
}

export async function serveRoutes(
  monitor: Monitor,
  { httpHost = '127.0.0.1', httpPort }: HttpOptions,
): Promise<Server> {
  const server = createServer(async ({ method, url = '' }, response) => {
    const { status, type, body } =
      method === 'GET' || method === 'HEAD'
        ? await reply(url.split('?')[0], monitor)
        : json(405, { error: 'Use GET.' });
    response.writeHead(status, { 'content-type': type }).end(body);
  });
  const listen = (port: number) => once(server.listen(port, httpHost), 'listening');
  try {
    await (httpPort === undefined ? listen(USUAL_PORT).catch(() => listen(0)) : listen(httpPort));
    return server;
  } catch (cause) {
    const message = `The HTTP routes cannot be served: ${messageOf(cause)}. Check --http-host and --http-port.`;
    throw new HeadwaterError('CONFIGURATION', message, { cause });
  }
}

async function reply(path: string, { metrics: { registry }, problems }: Monitor): Promise<Reply> {
  const ready = problems.size === 0;
  if (path === '/healthz') return json(200, { alive: true });
  if (path === '/readyz') return json(ready ? 200 : 503, { ready, problems: Object.fromEntries(problems) });
  if (path === '/metrics') return { status: 200, type: registry.contentType, body: await registry.metrics() };
  return json(404, { error: 'The routes are /healthz, /readyz and /metrics.' });
}

function json(status: number, value: object): Reply {
  return { status, type: 'application/json', body: `${JSON.stringify(value)}\n` };
}
