import { useEffect, useState } from 'preact/hooks';
import type { Page } from '../schemas.js';
import { get, type RequestError } from './api.js';

export interface Loaded<T> {
  readonly data?: T;
  readonly error?: RequestError;
  readonly reload: () => void;
}

/** The last answer stays while the next is awaited, but only if both are about the same `subject`. */
export function useGet<T>(path: string | undefined, subject: string | undefined = path): Loaded<T> {
  const [{ about, ...answer }, setState] = useState<Omit<Loaded<T>, 'reload'> & { about?: string | undefined }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (path === undefined) return setState({});
    const left = new AbortController();
    get<T>(path, left.signal).then(
      (data) => setState({ about: subject, data }),
      (error) => left.signal.aborted || setState({ about: subject, error }),
    );
    return () => left.abort();
  }, [path, subject, attempt]);
  return { ...(about === subject && answer), reload: () => setAttempt((count) => count + 1) };
}

export interface Paged<Item, First = unknown> extends Loaded<Page<Item> & First> {
  /** Undefined on the last page. */
  readonly more?: () => void;
}

/** A list that grows a page at a time. `path` already has a query string. */
export function usePages<Item, First = unknown>(path: string): Paged<Item, First> {
  const first = useGet<Page<Item> & First>(path);
  const [grown, setGrown] = useState<{ from?: object; page?: Page<Item>; error?: RequestError }>({});
  const { page, error } = grown.from === first.data ? grown : ({} as typeof grown);
  const data = first.data && { ...first.data, ...page };
  if (!data || data.next === null) return { ...first, data };
  const more = (): void =>
    void get<Page<Item>>(`${path}&cursor=${data.next}`).then(
      ({ items, next }) => setGrown({ from: first.data, page: { items: [...data.items, ...items], next } }),
      (error) => setGrown({ from: first.data, page, error }),
    );
  return { ...first, data, error, more };
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Headwater` : 'Headwater';
  }, [title]);
}

/** The view is all in the address's fragment, so every view can be shared as a link. */
export function useAddress(): URL {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    follow();
    return () => removeEventListener('hashchange', follow);
  }, []);
  return new URL(`/${hash.replace(/^#[/\\]*/, '')}`, location.origin);
}

export function go(link: string): void {
  location.hash = link;
}
