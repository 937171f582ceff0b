import type { Command } from 'commander';
import type { LlmOptions } from '../score/llm/settings.js';
import type { ModelOptions } from '../score/model.js';
import { nonNegativeNumber, option, positiveInteger, positiveNumber } from './options.js';

export type LlmFlags = { readonly [Name in keyof LlmOptions as `llm${Capitalize<Name>}`]: LlmOptions[Name] };

export type ModelFlags = Omit<ModelOptions, 'llm'> & LlmFlags;

/** Adds the flags that `modelOptions` reads. */
export function withModelOptions(command: Command): Command {
  const profile = option('--profile <name>', 'fast, standard or llm (default: fast)');
  return withLlmOptions(command.addOption(profile));
}

export function withLlmOptions(command: Command): Command {
  command.addOption(option('--bundle <folder>', 'a model bundle of your own training'));
  for (const each of [
    option('--llm-model <name>', "the endpoint's model, or a local ONNX model's folder or Hugging Face name"),
    option('--llm-url <url>', 'an OpenAI-compatible endpoint, whose key is HEADWATER_LLM_KEY (default: run locally)'),
    option('--llm-mode <mode>', 'listwise, one request a paper, or pointwise (default: listwise)'),
    option('--llm-head <n>', 'pointwise: how many entries are asked about (default: 10)').argParser(positiveInteger),
    option('--llm-variants <n>', 'pointwise: how many wordings are averaged (default: 3)').argParser(positiveInteger),
    option('--llm-context <tokens>', 'the most in one request (default: 16000)').argParser(positiveInteger),
    option('--llm-budget <tokens>', 'the most that this process spends (default: no limit)').argParser(positiveInteger),
    option('--llm-concurrency <n>', 'requests at a time (default: 4)').argParser(positiveInteger),
    option('--llm-timeout <seconds>', 'for each attempt (default: 120)').argParser(positiveNumber),
    option('--llm-retries <n>', 'after a timeout, a 429 or a 5xx (default: 3)').argParser(nonNegativeNumber),
    option('--llm-cache <folder>', 'where answers are kept, or none (default: ~/.cache/headwater/llm)'),
    option('--llm-weight <n>', 'what its answers count for, from fit-llm').argParser(nonNegativeNumber),
    option('--llm-dtype <type>', "a local model's file: fp32, fp16, q8 or q4 (default: fp32)"),
  ]) {
    command.addOption(each.helpGroup('Options of the llm profile:'));
  }
  return command;
}

export function modelOptions(flags: ModelFlags): ModelOptions & { readonly llm: LlmOptions } {
  const given = Object.entries(flags).filter(([name]) => name.startsWith('llm'));
  const llm = Object.fromEntries(given.map(([name, value]) => [name.slice(3).toLowerCase(), value]));
  return { profile: flags.profile, bundle: flags.bundle, llm };
}
