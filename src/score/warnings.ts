import type { Paper } from '../read/paper.js';

/** What a reader of the ranking should know about the document behind it. */
export function warningsFor({ header, entries, mentions }: Paper): string[] {
  const warnings: string[] = [];
  if (entries.length === 0) warnings.push('The paper has no bibliography, so there is nothing to rank.');
  else if (mentions.length === 0) {
    warnings.push('No citation was found in the text, so the ranking rests on titles and the graph alone.');
  }
  const texts = [header, ...entries].flatMap(({ title = '', authors }) => [
    title,
    ...authors.map(({ family }) => family),
  ]);
  if (texts.some((text) => text.includes('\ufffd'))) {
    warnings.push(
      'Some titles or names have unreadable characters. A file that is not UTF-8 must declare its encoding.',
    );
  }
  return warnings;
}
