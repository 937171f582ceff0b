import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { FastifyInstance } from 'fastify';

/** Through `dist`, so that the path also holds when this file runs from `src`. */
const FOLDER = new URL('../../dist/web/page/', import.meta.url);

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};

/** The built page, from memory. It holds no data, so it needs no token. */
export function mountAssets(app: FastifyInstance): void {
  for (const name of readdirSync(FOLDER)) {
    const bytes = readFileSync(new URL(name, FOLDER));
    const etag = `"${hash('sha1', bytes)}"`;
    app.get(name === 'index.html' ? '/' : `/${name}`, (request, reply) => {
      reply.headers({ etag, 'cache-control': 'no-cache' });
      if (request.headers['if-none-match'] === etag) return reply.code(304).send();
      return reply.type(`${TYPES[extname(name)]}; charset=utf-8`).send(bytes);
    });
  }
}
