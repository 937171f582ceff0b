import { z } from 'zod';
import { causeSchema } from '../../src/kafka/messages/dead-letter.js';
import { linkedPaperSchema, readPaperSchema } from '../../src/kafka/messages/stage-schemas.js';
import { rankingSchema } from '../../src/score/ranking.js';

const SCHEMAS = {
  'read-paper': readPaperSchema,
  'linked-paper': linkedPaperSchema,
  ranking: rankingSchema,
  'dead-letter-cause': causeSchema,
};

/** The text that each file in streams/schemas should have. Objects stay open, as later releases may add fields. */
export const JSON_SCHEMAS = Object.entries(SCHEMAS).map(([name, schema]) => ({
  name,
  file: new URL(`../../streams/schemas/${name}.json`, import.meta.url),
  text: `${JSON.stringify(z.toJSONSchema(schema, { target: 'draft-7', io: 'input' }), null, 2)}\n`,
}));
