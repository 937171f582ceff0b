import { once } from 'node:events';
import stringWidth from 'string-width';
import { plain } from '../../plain-text.js';

/** Cuts text to a width in terminal cells. */
export function truncate(text: string, width: number): string {
  if (text.length <= 4 * width && stringWidth(text) <= width) return text;
  let kept = '';
  let used = 0;
  for (const character of text) {
    used += character <= '~' ? 1 : stringWidth(character);
    if (used >= width) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

export function terminalWidth(): number {
  return Math.max(60, Math.min(160, process.stdout.columns || 120));
}

/** Writes to stdout, and waits while its reader is behind. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export function note(text: string): void {
  process.stderr.write(`${plain(text)}\n`);
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}
