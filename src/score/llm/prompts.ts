import type { WorkFacts } from '../catalogue.js';
import type { Question } from './backend.js';
import { describeWork } from './metadata.js';
import { describeEntry, paperText, type Ranked } from './paper-text.js';
import { estimateTokens } from './tokens.js';

/** What a chat template adds. */
const TEMPLATE_TOKENS = 48;
const LIST_TOKENS = 120;

const CRITERIA =
  'A reference is a source of a paper if it inspired the main idea, gave the core method, or the paper could not exist without it.';

const WORDINGS = [
  { criteria: CRITERIA, question: 'Is this reference a source of the paper?' },
  {
    criteria:
      "Judge one reference on three counts. Did the paper's main idea come from it? Did its core method? Would the paper be impossible without it?",
    question: 'Does this reference meet any of the three?',
  },
  {
    criteria:
      'Papers cite many works and grow from one or two: those that gave them their central idea or their method, or that they cannot do without.',
    question: 'Did the paper grow from this reference?',
  },
];

export function listwiseQuestion({ paper, order }: Ranked, context: number): Question {
  const ask = `Which references are the sources of this paper? Name up to eight, each with your confidence from 0 to 1. Answer with one JSON object and nothing else, such as {"b3": 0.9, "b17": 0.6}.`;
  return around(CRITERIA, (tokens) => paperText(paper, order, tokens), ask, {
    kind: 'text',
    maxTokens: LIST_TOKENS,
    context,
  });
}

export interface Pointwise {
  readonly entry: number;
  readonly facts?: WorkFacts;
  readonly variant: number;
}

/** BlackPearl's prompt, with the earlier stages' rank grafted in. */
export function pointwiseQuestion(
  { paper, order }: Ranked,
  { entry, facts, variant }: Pointwise,
  context: number,
): Question {
  const { criteria, question } = WORDINGS[variant];
  const candidate = `The reference in question: ${describeEntry(paper.entries[entry], entry)}`;
  const closing = [
    candidate,
    `A smaller model ranks it ${order.indexOf(entry) + 1} of ${order.length}.`,
    describeWork(paper.entries[entry], facts, Math.min(1200, Math.floor(context / 3))),
    `${question} Answer yes or no.`,
  ];
  const favoured = [entry, ...order.filter((other) => other !== entry)];
  const text = (tokens: number): string => paperText(paper, favoured, tokens);
  return around(`${criteria}\n${candidate}`, text, closing.join('\n'), { kind: 'verdict', maxTokens: 1, context });
}

function around(
  opening: string,
  text: (tokens: number) => string,
  closing: string,
  { context, ...rest }: Omit<Question, 'prompt'> & { context: number },
): Question {
  const room = context - rest.maxTokens - TEMPLATE_TOKENS - estimateTokens(opening + closing);
  return { ...rest, prompt: [opening, text(room), closing].join('\n\n') };
}
