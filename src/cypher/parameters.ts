import { HeadwaterError } from '../errors.js';
import type { Parameter } from './engine.js';

const INTEGER = /^-?(0|[1-9]\d*)$/;
const FLOAT = /^-?(0|[1-9]\d*)\.\d+$/;
const JSON_VALUE = /^([[{"]|(true|false|null)$)/;

/** The text of each `NAME=VALUE`, by name. */
export function splitAssignments(assignments: readonly string[]): Map<string, string> {
  return new Map(
    assignments.map((assignment) => {
      const [, name, text] = /^([\p{L}\p{N}_]+)=(.*)$/su.exec(assignment) ?? [];
      if (name === undefined)
        throw new HeadwaterError('CONFIGURATION', `A parameter is NAME=VALUE, not "${assignment}".`);
      return [name, text];
    }),
  );
}

/** Undefined unless the text is an integer of at most 64 bits. */
export function parseInteger(text: string): bigint | undefined {
  return INTEGER.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text) ? BigInt(text) : undefined;
}

/** An integer, a decimal number or JSON if the text is one, and otherwise the text itself. */
export function parseParameter(text: string): Parameter {
  if (FLOAT.test(text)) return Number(text);
  if (!JSON_VALUE.test(text)) return parseInteger(text) ?? text;
  try {
    return JSON.parse(text, (_, value) => (Number.isSafeInteger(value) ? BigInt(value) : value));
  } catch {
    return text;
  }
}
