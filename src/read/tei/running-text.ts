import type { Block, Draft, MarkedText } from '../draft.js';
import { CAPS, enforce } from '../limits.js';
import type { Place, Section } from '../paper.js';
import { clip, tidy } from '../text.js';
import { TextBuilder } from '../text-builder.js';
import { childOf, type Element, textOf } from '../xml.js';

interface Context {
  readonly place: Place;
  /** It gets its index with its first block, so that no section is empty unless it has a heading. */
  readonly section: Section & { index?: number };
}

const SKIPPED = new Set(['formula', 'math', 'listBibl', 'listOrg', 'graphic', 'label']);
const PARAGRAPHS = new Set(['p', 'ab', 'item', 'list', 'figDesc', 'front', 'body', 'back', 'div']);
const FLOATS = new Set(['note', 'figure', 'table']);
const SEAMS = new Set(['s', 'ref', 'rs']);

export function readText(abstract: Element | undefined, text: Element | undefined): Pick<Draft, 'sections' | 'blocks'> {
  const reader = new TextReader();
  if (abstract) reader.readBlock(abstract, { place: 'abstract', section: { heading: 'Abstract' } });
  if (text) reader.readBlock(text, { place: 'body', section: { heading: '' } });
  return { sections: reader.sections, blocks: reader.blocks };
}

class TextReader {
  readonly sections: Section[] = [];
  readonly blocks: Block[] = [];
  private readonly builder = new TextBuilder();
  /** Notes and figures met inside a paragraph, to be read after it. */
  private floats: Element[] = [];
  private paragraph = 0;
  private markers = 0;
  private inTable = false;

  readBlock(element: Element, outer: Context): void {
    const context = this.contextOf(element, outer);
    const wasInTable = this.inTable;
    this.inTable ||= element.name === 'table';
    this.readChildren(element, context);
    this.flush(context, element.name);
    this.inTable = wasInTable;
    if (element.name === 'table') this.paragraph++;
  }

  private readChildren(element: Element, context: Context): void {
    for (const child of element.children) {
      if (typeof child === 'string') this.builder.add(child);
      else if (child.name === 'ref' && child.attributes.type === 'bibr') this.readMarker(child);
      else if (SEAMS.has(child.name)) {
        this.builder.seam();
        this.readChildren(child, context);
        this.builder.seam();
      } else if (SKIPPED.has(child.name)) this.builder.boundary();
      else if (child.name === 'cell' || child.name === 'lb' || (element.name === 'cell' && child.name === 'p')) {
        this.builder.boundary();
        this.readChildren(child, context);
        this.builder.boundary();
      } else if (FLOATS.has(child.name)) {
        this.builder.seam();
        this.floats.push(child);
      } else if (PARAGRAPHS.has(child.name) || child.name === 'head' || child.name === 'row') {
        this.flush(context, element.name);
        this.readBlock(child, context);
      } else this.readChildren(child, context);
    }
  }

  private readMarker(ref: Element): void {
    enforce('markers', ++this.markers);
    const targets = ref.attributes.target?.split(' ', CAPS.numbersPerMarker).map((id) => id.replace('#', ''));
    this.builder.addMarker(textOf(ref), targets ?? []);
  }

  /** A heading is kept as text only for the sake of a marker in it. */
  private flush(context: Context, name: string): void {
    const marked = this.builder.take();
    if (marked && (name !== 'head' || marked.markers.length > 0))
      this.addBlock(marked, context, name === 'head' || name === 'row');
    if (this.floats.length === 0) return;
    const { floats } = this;
    this.floats = [];
    for (const float of floats) this.readBlock(float, context);
  }

  private addBlock({ text, markers }: MarkedText, { section, place }: Context, whole: boolean): void {
    const paragraph = this.inTable ? this.paragraph : this.paragraph++;
    enforce('sentences', this.blocks.push({ text, markers, section: this.indexOf(section), paragraph, place, whole }));
  }

  private indexOf(section: Context['section']): number {
    section.index ??= this.sections.push({ ...section }) - 1;
    enforce('sections', this.sections.length);
    return section.index;
  }

  private contextOf(element: Element, outer: Context): Context {
    const { place, section } = outer;
    switch (element.name) {
      case 'back':
        return { place: 'appendix', section: { heading: '' } };
      case 'figure':
        return { place: 'caption', section };
      case 'table':
        return { place: 'table', section };
      case 'note':
        return place === 'caption' || place === 'table' ? outer : { place: 'footnote', section };
      case 'div':
        return place === 'body' || place === 'appendix' ? this.openDivision(element, outer) : outer;
      default:
        return outer;
    }
  }

  private openDivision(div: Element, outer: Context): Context {
    const { type } = div.attributes;
    if (type === 'abstract') return { place: 'abstract', section: { heading: 'Abstract' } };
    const place = type === 'annex' || type === 'appendix' ? 'appendix' : outer.place;
    const head = childOf(div, 'head');
    if (!head) return { place, section: outer.section.heading ? outer.section : { heading: '' } };
    const heading = clip(headingOf(head), CAPS.titleLength);
    const number = clip(tidy(head.attributes.n ?? '').trim(), CAPS.nameLength).replace(/\.$/, '');
    const section = number ? { heading, number } : { heading };
    this.indexOf(section);
    return { place, section };
  }
}

function headingOf(head: Element): string {
  const builder = new TextBuilder();
  for (const child of head.children) {
    const seamed = typeof child !== 'string' && SEAMS.has(child.name);
    if (seamed) builder.seam();
    if (typeof child === 'string') builder.add(child);
    else if (SKIPPED.has(child.name) || FLOATS.has(child.name) || child.name === 'lb') builder.boundary();
    else builder.add(textOf(child));
    if (seamed) builder.seam();
  }
  return builder.take()?.text ?? '';
}
