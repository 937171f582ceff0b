import { CAPS } from '../limits.js';
import { clip } from '../text.js';
import { childrenOf, descendantsOf, type Element } from '../xml.js';
import { plainText } from './plain-text.js';

/** Most affiliations are an address in one piece. Its part that names the largest body is taken. */
const BODIES = [
  /universi|univerz|polytechn|politecn/i,
  /institut|college|academy|hospital|museum|foundation|council|society|agency|\b(?:inc|ltd|gmbh|corporation)\b/i,
  /school|cent(?:er|re)|laborator/i,
];

/** Gives a contributor's institutions: those inside it or that it points to, else the one that all share. */
export function affiliationsIn(meta: Element): (contrib: Element, group: Element) => string[] {
  const names = new Map(descendantsOf(meta, 'aff').map((aff) => [aff, institutionOf(aff)]));
  const byId = new Map([...names.keys()].map((aff) => [aff.attributes.id, aff]));
  return (contrib, group) => {
    const ids = [contrib, ...childrenOf(contrib, 'xref')].flatMap(
      ({ attributes }) => attributes.rid?.split(/\s+/) ?? [],
    );
    const own = [...descendantsOf(contrib, 'aff'), ...ids.flatMap((id) => byId.get(id) ?? [])];
    const shared = [group, meta].map((parent) => childrenOf(parent, 'aff')).find(({ length }) => length > 0);
    const affiliations = own.length === 0 && shared?.length === 1 ? shared : own;
    return [...new Set(affiliations.flatMap((aff) => names.get(aff) ?? []))].slice(0, CAPS.institutions);
  };
}

function institutionOf(aff: Element): string | undefined {
  const tagged = descendantsOf(aff, 'institution').filter(({ attributes }) => attributes['content-type'] !== 'dept');
  const address = {
    ...aff,
    children: aff.children.filter((child) => typeof child === 'string' || child.name !== 'sup'),
  };
  const parts = (tagged.length > 0 ? tagged : [address])
    .flatMap((element) => plainText(element, CAPS.rawLength).split(/[,;]/))
    .map((part) => part.trim())
    .filter(Boolean);
  const name = BODIES.map((body) => parts.findLast((part) => body.test(part))).find(Boolean);
  return clip(name ?? (tagged.length > 0 ? (parts.at(-1) ?? '') : ''), CAPS.nameLength) || undefined;
}
