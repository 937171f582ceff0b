import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { JSON_SCHEMAS } from './json-schemas.js';

it.each(JSON_SCHEMAS)('keeps the schema of $name current (`npm run schemas` rewrites it)', ({ file, text }) =>
  expect(text).toMatchFileSnapshot(fileURLToPath(file)),
);
