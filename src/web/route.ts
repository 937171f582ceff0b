import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { LIMITS } from '../read/limits.js';
import { ApiError } from './problems.js';

const JSON_BYTES = 64 * 1024;

interface Request<Input, Body> {
  /** The path's and the query string's parameters. */
  readonly input: Input;
  readonly body: Body;
  readonly headers: FastifyRequest['headers'];
  /** Aborts when the caller has gone. */
  readonly signal: AbortSignal;
}

/** One operation: what the server runs, and what the OpenAPI document says of it. */
export interface Route<
  Input extends z.ZodObject = z.ZodObject,
  Body extends z.ZodType = z.ZodType,
  Output extends z.ZodType = z.ZodType,
> {
  readonly name: string;
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Below `/api`, with parameters as `:name`. */
  readonly path: string;
  readonly summary: string;
  readonly input?: Input;
  readonly body?: Body;
  /** The body is a file's bytes, whatever its content type. */
  readonly takesFile?: boolean;
  readonly output: Output;
  /** The answer's content type, where it is text or a stream of text. */
  readonly gives?: string;
  /** How many may be in progress at once. */
  readonly atOnce?: number;
  handle(request: Request<z.output<Input>, z.output<Body>>): Promise<z.output<Output> | Readable>;
}

export function route<Input extends z.ZodObject, Body extends z.ZodType, Output extends z.ZodType>(
  definition: Route<Input, Body, Output>,
): Route {
  return definition;
}

function parse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new ApiError('BAD_REQUEST', `${path.join('.') || 'The body'} is not valid. ${message}.`);
}

/** A place is taken before the body is read, and kept until the work has ended, even if the caller has gone. */
function limitConcurrency(scope: FastifyInstance, most: number, running: WeakMap<object, Promise<unknown>>): void {
  let taken = 0;
  const release = (): void => void taken--;
  scope.addHook('onRequest', async (request, reply) => {
    if (taken >= most) {
      reply.header('retry-after', 5);
      throw new ApiError('BUSY', `The server takes only ${most} such requests at once. Try again in a moment.`);
    }
    taken++;
    reply.raw.once('close', () => Promise.resolve(running.get(request)).then(release, release));
  });
}

export function mount(api: FastifyInstance, definition: Route): void {
  const { method, path, input = z.object({}), body, takesFile, gives, atOnce } = definition;
  api.register(async (scope) => {
    const running = new WeakMap<object, Promise<unknown>>();
    if (atOnce) limitConcurrency(scope, atOnce, running);
    if (takesFile) {
      scope.removeAllContentTypeParsers();
      scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
    } else scope.removeContentTypeParser('text/plain');

    scope.route({
      method,
      url: path,
      bodyLimit: takesFile ? LIMITS.bytes : JSON_BYTES,
      exposeHeadRoute: false,
      async handler(request, reply) {
        const gone = new AbortController();
        reply.raw.once('close', () => gone.abort());
        const work = definition.handle({
          input: parse(input, { ...(request.query as object), ...(request.params as object) }),
          body: body && parse(body, request.body),
          headers: request.headers,
          signal: gone.signal,
        });
        running.set(request, work);
        const result = await work;
        if (result instanceof Readable) reply.header('x-accel-buffering', 'no');
        return reply.type(`${gives ?? 'application/json'}; charset=utf-8`).send(result);
      },
    });
  });
}
