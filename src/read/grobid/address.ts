import { HeadwaterError } from '../../errors.js';

/** The server's `/api/`, from its address with or without that path. */
export function apiOf(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    // The address stays out of the message, in case it holds a password.
    const message = '--grobid takes an address such as http://127.0.0.1:8070, with no user, password or query.';
    throw new HeadwaterError('CONFIGURATION', message);
  }
  url.pathname = url.pathname.replace(/(?:\/api(?:\/process\w+)?)?\/?$/, '/api/');
  return url;
}
