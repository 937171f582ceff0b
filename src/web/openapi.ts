import { z } from 'zod';
import type { Route } from './route.js';
import { problem } from './schemas.js';

function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io });
  return rest;
}

const content = (type: string, schema: object) => ({ content: { [type]: { schema } } });

function operation({ name, path, summary, input, body, takesFile, output, gives }: Route): object {
  const { properties = {}, required = [] } = input ? jsonSchema(input, 'input') : {};
  const request = takesFile
    ? content('application/octet-stream', {})
    : body && content('application/json', jsonSchema(body, 'input'));
  return {
    operationId: name,
    summary,
    parameters: Object.entries(properties).map(([parameter, schema]) => ({
      name: parameter,
      in: path.split('/').includes(`:${parameter}`) ? 'path' : 'query',
      required: required.includes(parameter),
      schema,
    })),
    requestBody: request && { required: true, ...request },
    responses: {
      200: { description: 'Done.', ...content(gives ?? 'application/json', jsonSchema(output, 'output')) },
      default: { $ref: '#/components/responses/problem' },
    },
  };
}

export function openApiDocument(routes: readonly Route[], version: string): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = `/api${route.path.replace(/:(\w+)/g, '{$1}')}`;
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(route) };
  }
  const failure = content('application/json', jsonSchema(problem, 'output'));
  return {
    openapi: '3.1.0',
    info: { title: 'Headwater', version, description: 'Which references a paper grew from, and why.' },
    security: [{}, { token: [] }],
    paths,
    components: {
      responses: { problem: { description: 'The cause, and what to do.', ...failure } },
      securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'If the server has a token.' } },
    },
  };
}
