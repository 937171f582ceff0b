import { HeadwaterError } from '../errors.js';

/** A document over any of these is refused. */
export const LIMITS = {
  bytes: 16 * 1024 * 1024,
  pdfBytes: 128 * 1024 * 1024,
  depth: 100,
  elements: 500_000,
  entries: 5_000,
  sections: 10_000,
  sentences: 100_000,
  markers: 50_000,
  mentions: 50_000,
} as const;

/** Anything over one of these is cut short, and the document is still read. Lengths are in UTF-16 code units. */
export const CAPS = {
  authors: 100,
  institutions: 10,
  nameLength: 200,
  titleLength: 1_000,
  rawLength: 2_000,
  markerLength: 300,
  bracketLength: 1_000,
  /** A longer sentence is split. It runs over only to finish a bracket. */
  sentenceLength: 2_000,
  /** A range over more entries than this cites only its two ends. */
  rangeSpan: 50,
  numbersPerMarker: 200,
} as const;

const UNITS: Readonly<Record<keyof typeof LIMITS, string>> = {
  bytes: 'bytes',
  pdfBytes: 'bytes for a PDF',
  depth: 'levels of nesting',
  elements: 'XML elements or JSON values',
  entries: 'bibliography entries',
  sections: 'sections',
  sentences: 'sentences',
  markers: 'citation markers',
  mentions: 'mentions',
};

export function enforce(limit: keyof typeof LIMITS, count: number): void {
  if (count > LIMITS[limit]) throw overLimit(limit);
}

export function overLimit(limit: keyof typeof LIMITS, subject = 'The document'): HeadwaterError {
  return new HeadwaterError(
    'OVER_LIMIT',
    `${subject} is over the limit of ${LIMITS[limit].toLocaleString('en-US')} ${UNITS[limit]}. ` +
      'If it holds several papers, split it into one file a paper.',
  );
}
