import { HeadwaterError, messageOf } from '../errors.js';

const NEURAL_RUNTIME = '@huggingface/transformers';

/** ONNX Runtime reads this from the process's own environment, which only the main thread can change. */
export function turnOffTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY = '1';
}

/** transformers.js, which is an optional dependency. */
export async function loadTransformers(): Promise<typeof import('@huggingface/transformers')> {
  turnOffTelemetry();
  try {
    return await import('@huggingface/transformers');
  } catch (cause) {
    const remedy = `Install it with ONNXRUNTIME_NODE_INSTALL=skip npm install ${NEURAL_RUNTIME}, or use --profile fast.`;
    const message = `This profile needs ${NEURAL_RUNTIME}, which did not load (${messageOf(cause)}). ${remedy}`;
    throw new HeadwaterError('CONFIGURATION', message, { cause });
  }
}
