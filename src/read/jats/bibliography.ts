import type { DraftEntry } from '../draft.js';
import { CAPS, enforce } from '../limits.js';
import { childOf, childrenOf, descendantsOf, type Element } from '../xml.js';
import { readCitation } from './citation.js';
import { plainText } from './plain-text.js';

export interface Bibliography {
  readonly entries: readonly DraftEntry[];
  /** The entries that the id of a `ref`, or of a citation inside one, stands for. */
  readonly byId: ReadonlyMap<string, readonly DraftEntry[]>;
}

/** The forms that one cited work is given in. */
interface Forms {
  readonly tagged?: Element;
  readonly printed?: Element;
}

/** A `ref` that holds several citations, as in `(a) … (b) …`, gives an entry for each. */
export function readBibliography(parts: readonly Element[]): Bibliography {
  const entries: DraftEntry[] = [];
  const byId = new Map<string, DraftEntry[]>();
  const name = (id: string | undefined, named: DraftEntry[]): void => {
    if (id && !byId.has(id)) byId.set(id, named);
  };
  for (const ref of parts.flatMap((part) => descendantsOf(part, 'ref'))) {
    const works = worksIn(ref);
    enforce('entries', entries.length + works.length);
    const own = works.map(({ tagged, printed }, index) => {
      const citation = tagged ?? printed ?? ref;
      const { id } = ref.attributes;
      const entry = {
        id: (index === 0 && id) || citation.attributes.id || (id && `${id}-${index + 1}`),
        label: (index === 0 && plainText(childOf(ref, 'label'), CAPS.nameLength)) || undefined,
        ...readCitation(citation, printed),
      };
      for (const form of [tagged, printed]) name(form?.attributes.id, [entry]);
      return entry;
    });
    name(ref.attributes.id, own.slice(0, CAPS.numbersPerMarker));
    entries.push(...own);
  }
  return { entries, byId };
}

function worksIn(ref: Element): Forms[] {
  const works = [
    ...formsIn(ref),
    ...childrenOf(ref, 'citation-alternatives').flatMap((one) => formsIn(one).slice(0, 1)),
  ];
  return works.length > 0 ? works : [{ printed: ref }];
}

/** Tagged and printed citations side by side are the same works twice. */
function formsIn(parent: Element): Forms[] {
  const tagged = [...childrenOf(parent, 'element-citation'), ...childrenOf(parent, 'nlm-citation')];
  const printed = [...childrenOf(parent, 'mixed-citation'), ...childrenOf(parent, 'citation')];
  return Array.from({ length: Math.max(tagged.length, printed.length) }, (_, index) => ({
    tagged: tagged.at(index),
    printed: printed.at(index),
  }));
}
