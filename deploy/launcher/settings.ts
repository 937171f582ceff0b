import { writeFile } from 'node:fs/promises';

export type Settings = Readonly<Record<string, string | number | boolean>>;

/** Both servers read Java properties files. */
export function writeSettings(file: string, settings: Settings): Promise<void> {
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${escaped(String(value))}\n`);
  return writeFile(file, lines.join(''), { mode: 0o600 });
}

function escaped(value: string): string {
  return value.replace(/[^ -[\]-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
