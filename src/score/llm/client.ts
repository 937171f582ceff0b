import { setTimeout } from 'node:timers/promises';
import { type Answer, type Backend, LlmFailure, type Question } from './backend.js';
import { AnswerCache } from './cache.js';
import { endpointBackend } from './endpoint.js';
import { localBackend } from './local.js';
import type { LlmSettings } from './settings.js';
import { estimateTokens } from './tokens.js';

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 120_000;

/** A back end with a cache, a token budget, a concurrency limit and retries. */
export class LlmClient {
  private readonly cache?: AnswerCache;
  private readonly waiting: (() => void)[] = [];
  private free: number;
  private spent = 0;

  private constructor(
    private readonly backend: Backend,
    private readonly settings: LlmSettings,
  ) {
    this.cache = settings.cache === 'none' ? undefined : new AnswerCache(settings.cache, backend.name);
    this.free = settings.url ? settings.concurrency : 1;
  }

  static async open(settings: LlmSettings): Promise<LlmClient> {
    return new LlmClient(
      settings.url ? endpointBackend(settings.url, settings) : await localBackend(settings),
      settings,
    );
  }

  /** Only an answer that `parse` accepts is kept. `giveUp` drops a question that has not been sent yet. */
  async ask<T>(question: Question, parse: (value: Answer['value']) => T, giveUp?: AbortSignal): Promise<T> {
    const known = await this.cache?.find(question);
    if (known !== undefined) return parse(known);
    if (this.free > 0) this.free -= 1;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      const value = await this.persist(question, giveUp);
      const parsed = parse(value);
      await this.cache?.keep(question, value);
      return parsed;
    } finally {
      const next = this.waiting.shift();
      if (next) setImmediate(next);
      else this.free += 1;
    }
  }

  /** A question keeps its place while it waits, so a server that asks for less gets less. */
  private async persist(question: Question, giveUp?: AbortSignal): Promise<Answer['value']> {
    for (let attempt = 0; ; attempt++) {
      giveUp?.throwIfAborted();
      try {
        return await this.spend(question);
      } catch (error) {
        if (!(error instanceof LlmFailure) || !error.mayPass || attempt >= this.settings.retries) throw error;
        const wait =
          error.retryAfterMs ?? Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** attempt * (1 + Math.random()));
        if (wait > LONGEST_WAIT_MS) throw error;
        await setTimeout(wait);
      }
    }
  }

  /** Tokens are set aside before asking, so that questions in flight cannot overspend together. */
  private async spend(question: Question): Promise<Answer['value']> {
    const { budget = Number.POSITIVE_INFINITY } = this.settings;
    const estimate = estimateTokens(question.prompt) + question.maxTokens;
    if (this.spent + estimate > budget) throw new LlmFailure(`its budget of ${budget} tokens is spent`);
    this.spent += estimate;
    try {
      const { value, tokens = estimate } = await this.backend.ask(question);
      this.spent += tokens - estimate;
      return value;
    } catch (error) {
      if (error instanceof LlmFailure && !error.billed) this.spent -= estimate;
      throw error;
    }
  }
}
