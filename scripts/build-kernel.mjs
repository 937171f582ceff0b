// Assembles the WebAssembly kernels into dist/.
import { readFileSync, writeFileSync } from 'node:fs';
import loadWabt from 'wabt';

const wabt = await loadWabt();
for (const path of ['link/graph/kernel', 'score/model/patterns']) {
  const module = wabt.parseWat(`${path}.wat`, readFileSync(new URL(`../src/${path}.wat`, import.meta.url), 'utf8'));
  module.validate();
  writeFileSync(new URL(`../dist/${path}.wasm`, import.meta.url), module.toBinary({}).buffer);
}
