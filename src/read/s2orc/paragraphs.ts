import type { Field } from '../json.js';
import { CAPS } from '../limits.js';
import { type Content, element, heading, marker } from '../tei/build.js';
import type { Element } from '../xml.js';

interface Cut {
  readonly start: number;
  end: number;
  /** None for an equation. */
  readonly targets?: string[];
}

/** The first release joined a section's paragraphs with no space between them. */
const LOST_BREAK = /(?<=(?:^|[\p{Ll}\d\])]) ?\.)(?=\p{Lu}[\p{Ll} ])(?![\p{L}-]{1,30}[./]\p{Ll})/gu;

/** A division for each run of paragraphs under one heading. */
export function toDivisions(paragraphs: Field): Element[] {
  const divisions: Element[] = [];
  let current: string | undefined;
  for (const paragraph of paragraphs.items()) {
    const title = paragraph.get('section').text(CAPS.titleLength);
    const number = paragraph.get('sec_num').text(CAPS.nameLength);
    if (current !== `${number} ${title}`) divisions.push(element('div', title ? [heading(number, [title])] : []));
    current = `${number} ${title}`;
    divisions[divisions.length - 1].children.push(toParagraph(paragraph));
  }
  return divisions;
}

export function toParagraph(paragraph: Field): Element {
  const text = paragraph.get('text').string();
  // Offsets count code points, as Python's do.
  const points = /[\ud800-\udbff]/.test(text) ? [...text] : undefined;
  const slice = (start: number, end?: number) => points?.slice(start, end).join('') ?? text.slice(start, end);
  const prose = (start: number, end?: number) => slice(start, end).replace(LOST_BREAK, ' ');
  const children: Content[] = [];
  let done = 0;
  for (const { start, end, targets } of cutsIn(paragraph, (points ?? text).length)) {
    children.push(prose(done, start), targets ? marker(printedAs(slice(start, end)), targets) : element('formula'));
    done = end;
  }
  children.push(prose(done));
  return element('p', children);
}

/** A parse of LaTeX prints the entry's id where the paper has a number. */
function printedAs(text: string): string {
  const placeholder = /^BIBREF(\d{1,4})$/.exec(text);
  return placeholder ? `[${Number(placeholder[1]) + 1}]` : text;
}

/** Citations and equations, in order. Citations that overlap become one marker. */
function cutsIn(paragraph: Field, length: number): Cut[] {
  const spanOf = (span: Field) => {
    const end = span.get('end').offset(length);
    return { start: span.get('start').offset(end), end };
  };
  const citations = paragraph.get('cite_spans').items();
  const spans: Cut[] = [
    ...citations.map((span) => ({ ...spanOf(span), targets: [span.get('ref_id').string()] })),
    ...paragraph.get('eq_spans').items().filter(isPlaceholder).map(spanOf),
  ];
  const cuts: Cut[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = cuts.at(-1);
    if (!last || span.start >= last.end) cuts.push(span);
    else if (last.targets && span.targets) {
      last.end = Math.max(last.end, span.end);
      last.targets.push(span.targets[0]);
    }
  }
  return cuts;
}

function isPlaceholder(equation: Field): boolean {
  return /^(?:EQUATION|(?:INLINE|DISPLAY)FORM\d*)$/.test(equation.get('text').string());
}
