import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Heard {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
  readonly at: number;
}

export interface Reply {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  readonly body?: string;
}

/** An HTTP server on loopback that answers as it is told, and is closed by the function given to `cleanUp`. */
export async function standIn(
  cleanUp: (close: () => void) => void,
  answer: (request: Heard, index: number) => Reply | Promise<Reply>,
) {
  const heard: Heard[] = [];
  const server = createServer(async (request, response) => {
    const each = { path: request.url, headers: request.headers, body: await text(request), at: performance.now() };
    const { status = 200, headers, body } = await answer(each, heard.push(each) - 1);
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = (): void => server.close().closeAllConnections();
  cleanUp(close);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, heard, close };
}
