import type { Section } from '../../read/paper.js';

export type SectionKind =
  'abstract' | 'introduction' | 'related' | 'background' | 'method' | 'experiments' | 'conclusion' | 'other';

const HEADINGS: readonly (readonly [SectionKind, RegExp])[] = [
  ['abstract', /^abstract/],
  ['introduction', /introduc/],
  ['related', /related|prior (work|art)|previous (work|stud)|literature|existing (work|approach|method)/],
  ['conclusion', /conclu|future|^summary|^discussion|limitation/],
  ['other', /acknowledg|funding|appendix|availability|conflict|contributions? statement/],
  ['background', /background|preliminar|motivation|notation|revisit/],
  [
    'experiments',
    /experiment|evaluat|result|ablation|dataset|baseline|benchmark|empirical|simulation|set-?up|case stud/,
  ],
  ['method', /method|approach|propos|material/],
];

/** What follows a section of each kind when its own heading says nothing, as most method headings don't. */
const FOLLOWS: Readonly<Record<SectionKind, SectionKind>> = {
  abstract: 'introduction',
  introduction: 'method',
  related: 'method',
  background: 'method',
  method: 'method',
  experiments: 'experiments',
  conclusion: 'other',
  other: 'other',
};

/** A numbered subsection is of its chapter's kind, and so is an unnumbered one in a paper that numbers chapters. */
export function classifySections(sections: readonly Section[]): SectionKind[] {
  const numbered = sections.filter(({ number }) => number).length >= 3;
  let chapter: string | undefined;
  let kind: SectionKind = 'abstract';
  return sections.map(({ heading, number }) => {
    const text = heading.toLowerCase();
    const named = HEADINGS.find(([, pattern]) => pattern.test(text))?.[0];
    const ownChapter = number?.split('.')[0] ?? /^([IVX]+)\./.exec(heading)?.[1];
    const inChapter = ownChapter
      ? ownChapter === chapter
      : chapter !== undefined && (numbered || /^[A-H]\./.test(heading));
    chapter = ownChapter ?? chapter;
    if (inChapter && (ownChapter || named === undefined || named === 'method'))
      return named === 'related' ? named : kind;
    if (named === 'method' && kind === 'experiments' && !ownChapter) return kind;
    kind = named ?? (text || kind === 'abstract' ? FOLLOWS[kind] : kind);
    return kind;
  });
}
