import type { Problem } from '../schemas.js';

const TOKEN = 'headwater-token';

export class RequestError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function keepToken(token: string): void {
  sessionStorage.setItem(TOKEN, token.replace(/[^!-~]/g, ''));
}

export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const token = sessionStorage.getItem(TOKEN);
  const headers = { ...init.headers, ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`api/${path}`, { ...init, headers }).catch(() => {
    throw new RequestError('OFFLINE', 'The server does not answer. Check that headwater serve is still running.');
  });
  if (response.ok) return response;
  const fallback = { code: 'INTERNAL', message: `The server answered ${response.status}.` };
  const { code, message }: Problem = await response.json().catch(() => fallback);
  throw new RequestError(code, message);
}

export async function get<T>(path: string, signal?: AbortSignal): Promise<T> {
  return (await request(path, { signal })).json();
}

export async function send<T>(method: string, path: string, body?: object): Promise<T> {
  const init = body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  return (await request(path, { method, ...init })).json();
}

/** A query string without its empty values, with its `?` if anything is left. */
export function query(values: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(values).flatMap(([name, value]) =>
    value || value === 0 ? [[name, String(value)]] : [],
  );
  return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
}

/** The data of each server-sent event. `EventSource` could not send the token. */
export async function* events<T>(response: Response): AsyncGenerator<T> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const lines = (rest + part.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) if (line.startsWith('data: ')) yield JSON.parse(line.slice(6));
  }
}
