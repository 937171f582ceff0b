import { HeadwaterError, messageOf } from '../errors.js';
import { unsupported } from './formats.js';
import { enforce } from './limits.js';
import { clip, tidy } from './text.js';

/** `text` starts with an object. */
export function parseJson(text: string): Field {
  const closed = measure(text);
  try {
    return new Field(JSON.parse(text), '');
  } catch (cause) {
    const message = closed
      ? `The JSON is not well-formed (${plain(messageOf(cause), 200)}). Correct it, or copy the paper again.`
      : 'The JSON is cut short. Copy or download the paper again.';
    throw new HeadwaterError('MALFORMED', message, { cause });
  }
}

/** Applies the limits before any value is built, and tells whether the first object ends. */
function measure(text: string): boolean {
  let depth = 0;
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (character === ',') enforce('elements', ++values);
    else if (character === '{' || character === '[') {
      enforce('elements', ++values);
      enforce('depth', ++depth);
    } else if ((character === '}' || character === ']') && --depth === 0) {
      if (!/^\s*\{/.test(text.slice(at + 1))) return true;
      throw unsupported('JSON Lines of several records', 'Make each a file: split -l 1 --additional-suffix=.json FILE');
    }
  }
  return false;
}

/** A part of a JSON document. One that is missing or null reads as empty; one of another type refuses the document. */
export class Field {
  constructor(
    readonly value: unknown,
    private readonly path: string,
  ) {}

  get present(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get(name: string): Field {
    return new Field(this.object()[name], this.path ? `${this.path}.${name}` : name);
  }

  names(): string[] {
    return Object.keys(this.object());
  }

  items(): Field[] {
    if (!this.present) return [];
    if (!Array.isArray(this.value)) throw this.fault('a list');
    return this.value.map((item, index) => new Field(item, `${this.path}[${index}]`));
  }

  /** As written, but with a space for each character that XML could not hold either. */
  string(): string {
    if (typeof this.value === 'string') return printable(this.value);
    if (this.present && typeof this.value !== 'number') throw this.fault('text');
    return String(this.value ?? '');
  }

  /** Tidy, trimmed, and cut to a length. */
  text(length: number): string {
    return plain(this.string(), length);
  }

  /** A whole number from 0 to `most`. */
  offset(most: number): number {
    const { value } = this;
    if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= most) return value;
    throw this.fault(`a position in its text, from 0 to ${most}`);
  }

  private object(): Record<string, unknown> {
    if (this.present && (typeof this.value !== 'object' || Array.isArray(this.value))) throw this.fault('an object');
    return (this.value ?? {}) as Record<string, unknown>;
  }

  private fault(expected: string): HeadwaterError {
    const message = `In the JSON, ${plain(this.path, 200)} should be ${expected}. Correct it, or copy the paper again.`;
    return new HeadwaterError('MALFORMED', message);
  }
}

function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}]/gu, ' ');
}

function plain(text: string, length: number): string {
  return clip(tidy(printable(text)).trim(), length);
}
