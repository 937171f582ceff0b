import { type ChildProcess, fork } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { HeadwaterError, messageOf } from '../../errors.js';
import { turnOffTelemetry } from '../transformers.js';
import { type Answer, type Backend, LlmFailure, timedOut } from './backend.js';
import type { LlmSettings } from './settings.js';

/** What the model's process says once it has loaded, and to each question. */
export type Reply = Answer | { readonly failure: string; readonly kind: LlmFailure['kind'] };

// The built code runs, also when this module runs from source.
const PROGRAM = new URL('../../../dist/score/llm/local-process.js', import.meta.url);

/**
 * A model run by transformers.js, for one question at a time. It has a process of its own because a run blocks its
 * thread and cannot be interrupted: a timeout kills the process, and the next question starts another.
 */
export async function localBackend({ model: given, dtype, timeout }: LlmSettings): Promise<Backend> {
  const model = existsSync(given) ? resolve(given) : given;
  let child: ChildProcess | undefined;
  process.once('exit', () => child?.kill('SIGKILL'));

  async function start(): Promise<ChildProcess> {
    turnOffTelemetry();
    child = fork(PROGRAM, [model, dtype], { execArgv: [], stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    // A failed send is reported by the exit that caused it.
    child.on('error', () => {});
    await nextReply(child);
    return child;
  }

  try {
    await start();
  } catch (cause) {
    throw new HeadwaterError('CONFIGURATION', `The LLM ${given} did not load: ${messageOf(cause)}`, { cause });
  }
  // A model that is trained again in its folder must not get the old one's answers.
  const config = statSync(join(model, 'config.json'), { throwIfNoEntry: false });
  return {
    name: `${model} ${dtype} ${config?.mtimeMs ?? ''}`,
    async ask(question) {
      const running = child?.connected && !child.killed ? child : await start();
      running.send(question);
      return nextReply(running, timeout);
    },
  };
}

/** The process keeps this one alive only while a reply is awaited. */
function nextReply(child: ChildProcess, timeout?: number): Promise<Answer> {
  child.ref();
  child.channel?.ref();
  return new Promise<Answer>((resolve, reject) => {
    const finish = (reply: Reply): void => {
      clearTimeout(timer);
      child.off('message', finish).off('exit', ended).unref();
      child.channel?.unref();
      if ('failure' in reply) reject(new LlmFailure(reply.failure, reply.kind));
      else resolve(reply);
    };
    const ended = (): void => finish({ failure: 'its process ended, perhaps for lack of memory', kind: 'busy' });
    const giveUp = (seconds: number): void => {
      child.kill('SIGKILL');
      // The same question would take as long again.
      finish({ failure: timedOut(seconds).message, kind: 'unusable' });
    };
    const timer = timeout && setTimeout(giveUp, timeout * 1000, timeout);
    child.once('message', finish).once('exit', ended);
  });
}
