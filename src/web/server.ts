import { type FastifyInstance, type FastifyReply, fastify } from 'fastify';
import { mountAssets } from './assets.js';
import { requireLocalName, requireOwnPage, requireToken, SECURITY_HEADERS } from './guards.js';
import { openApiDocument } from './openapi.js';
import { ApiError, asApiError } from './problems.js';
import { mount } from './route.js';
import { correctionRoutes } from './routes/corrections.js';
import { cypherRoutes } from './routes/cypher.js';
import { exportRoutes } from './routes/exports.js';
import { feedRoutes } from './routes/feed.js';
import { lineageRoutes } from './routes/lineage.js';
import { overviewRoutes } from './routes/overview.js';
import { paperRoutes } from './routes/papers.js';
import { type Site, VERSION } from './site.js';

const REQUEST_TIMEOUT_MS = 120_000;

function fail(reply: FastifyReply, { status, code, message }: ApiError): FastifyReply {
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  return reply.code(status).type('application/json; charset=utf-8').send({ code, message });
}

/** The page and its API. Without a token, it answers only to loopback names. */
export function createServer(site: Site, token?: string): FastifyInstance {
  const app = fastify({
    forceCloseConnections: true,
    requestTimeout: REQUEST_TIMEOUT_MS,
    frameworkErrors: ({ message }, _request, reply) =>
      fail(reply as FastifyReply, new ApiError('BAD_REQUEST', message)),
  });
  app.addHook('onRequest', async (request, reply) => {
    reply.headers({ ...SECURITY_HEADERS, 'cache-control': 'no-store' });
    if (token === undefined) requireLocalName(request);
  });
  app.setNotFoundHandler((_request, reply) =>
    fail(reply, new ApiError('NOT_FOUND', 'There is nothing here. /api/openapi.json lists the operations.')),
  );
  app.setErrorHandler((error, request, reply) => {
    const known = asApiError(error, request.routeOptions.bodyLimit);
    if (!known) site.report(error);
    return fail(reply, known ?? new ApiError('INTERNAL', "Headwater met a fault. The server's log has the details."));
  });
  mountAssets(app);

  const groups = [overviewRoutes, paperRoutes, lineageRoutes, correctionRoutes, feedRoutes, cypherRoutes, exportRoutes];
  const routes = groups.flatMap((group) => group(site));
  app.get('/api/openapi.json', async () => openApiDocument(routes, VERSION));
  app.register(
    async (api) => {
      api.addHook('onRequest', async (request) => {
        requireOwnPage(request);
        if (token !== undefined) requireToken(request, token);
        await site.index.refresh();
      });
      for (const route of routes) mount(api, route);
    },
    { prefix: '/api' },
  );
  return app;
}
