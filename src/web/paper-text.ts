import { unpack } from '../packing.js';
import type { Mention, Paper } from '../read/paper.js';
import type { Edge, Ranking } from '../score/ranking.js';
import { classifySections } from '../score/text/section-kinds.js';
import type { Browser } from '../store/browse/browser.js';
import type { Quote } from './schemas.js';

const MOST_QUOTES = 50;

/** A traced paper's stored text beside its ranking. */
export class PaperText {
  private readonly starts: number[] = [];
  private readonly mentions = new Map<string, Mention[]>();

  private constructor(
    readonly paper: Paper,
    readonly ranking: Ranking,
  ) {
    let length = 0;
    for (const { text } of paper.sentences) {
      this.starts.push(length);
      length += text.length;
    }
    this.starts.push(length);
    for (const { ref } of paper.entries) this.mentions.set(ref, []);
    for (const mention of paper.mentions) this.mentions.get(paper.entries[mention.entry].ref)?.push(mention);
  }

  /** Undefined until the paper has been traced and scored. */
  static async load(browser: Browser, id: string): Promise<PaperText | undefined> {
    const version = await browser.version(id);
    return version?.ranking && new PaperText(unpack<Paper>(version.document), version.ranking);
  }

  abstract(): string {
    return this.paper.sentences.flatMap(({ place, text }) => (place === 'abstract' ? text : [])).join(' ');
  }

  /** Captions and footnotes are gathered at the end of most documents, whatever section they belong to. */
  parts(): { kind: string; position: number }[] {
    const kinds = classifySections(this.paper.sections);
    const parts: { kind: string; position: number }[] = [];
    for (const [index, { section, place }] of this.paper.sentences.entries()) {
      const floats = place === 'caption' || place === 'table' || place === 'footnote';
      const previous = parts.at(-1)?.kind;
      const hosted = floats && this.paper.sections[section].heading !== '';
      const kind = place === 'body' || hosted ? kinds[section] : floats ? 'other' : place;
      if (kind !== previous) parts.push({ kind, position: this.positionOf(index) });
    }
    return parts;
  }

  quotes({ ref, evidence = [] }: Edge): Quote[] {
    const excerpts = evidence.map(({ text }) => text.replace(/^…|…$/g, ''));
    const merit = ({ text }: Quote): number => {
      const index = excerpts.findIndex((excerpt) => text.includes(excerpt));
      return index < 0 ? excerpts.length : index;
    };
    const bySentence = new Map((this.mentions.get(ref) ?? []).map((mention) => [mention.sentence, mention]));
    return [...bySentence.values()]
      .map((mention) => this.quote(mention))
      .sort((a, b) => merit(a) - merit(b))
      .slice(0, MOST_QUOTES);
  }

  private quote({ sentence, start, end }: Mention): Quote {
    const { text, section, place } = this.paper.sentences[sentence];
    const heading = place === 'body' || place === 'appendix' ? this.paper.sections[section].heading : '';
    const name = heading || (place === 'body' ? '' : place[0].toUpperCase() + place.slice(1));
    return { text, start, end, section: name, position: this.positionOf(sentence) };
  }

  private positionOf(sentence: number): number {
    return Math.round((1000 * this.starts[sentence]) / (this.starts[this.starts.length - 1] || 1)) / 1000;
  }
}
