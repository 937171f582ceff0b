export interface Question {
  readonly prompt: string;
  /** `verdict` wants the probability of "yes" against "no" as the first token. */
  readonly kind: 'verdict' | 'text';
  readonly maxTokens: number;
}

export interface Answer {
  /** A probability for a verdict, else the text. */
  readonly value: number | string;
  /** The prompt's and the answer's together, where the back end says. */
  readonly tokens?: number;
}

export interface Backend {
  /** Tells this model's answers from any other's, in the cache. */
  readonly name: string;
  /** Fails only with an `LlmFailure`. */
  ask(question: Question): Promise<Answer>;
}

/** Why a paper must do without the LLM. The message is published, so it never quotes the model or the endpoint. */
export class LlmFailure extends Error {
  constructor(
    message: string,
    /** `busy` and `slow` are worth trying again, and `too-long` with a shorter prompt. */
    readonly kind: 'busy' | 'slow' | 'too-long' | 'refused' | 'unusable' = 'unusable',
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }

  get mayPass(): boolean {
    return this.kind === 'busy' || this.kind === 'slow';
  }

  /** Whether the model may have read the prompt. */
  get billed(): boolean {
    return this.kind === 'slow' || this.kind === 'unusable';
  }
}

export function timedOut(seconds: number): LlmFailure {
  return new LlmFailure(`it did not answer within ${seconds} s`, 'slow');
}

export function tooLong(): LlmFailure {
  return new LlmFailure('the prompt is over its context window', 'too-long');
}

/** A two-way softmax over all the spellings of "yes" and "no" among these tokens. */
export function probabilityOfYes(tokens: readonly { token: string; logprob: number }[]): number {
  const highest = Math.max(...tokens.map(({ logprob }) => logprob));
  const odds = (word: string): number =>
    tokens.reduce(
      (total, { token, logprob }) => total + (token.trim().toLowerCase() === word ? Math.exp(logprob - highest) : 0),
      0,
    );
  const probability = odds('yes') / (odds('yes') + odds('no'));
  if (Number.isNaN(probability)) throw new LlmFailure('it answered neither yes nor no');
  return probability;
}
