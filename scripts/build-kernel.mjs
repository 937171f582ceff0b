// Assembles skip-gram's WebAssembly kernel into dist/.
import { readFileSync, writeFileSync } from 'node:fs';
import loadWabt from 'wabt';

const source = readFileSync(new URL('../src/link/graph/kernel.wat', import.meta.url), 'utf8');
const module = (await loadWabt()).parseWat('kernel.wat', source);
module.validate();
writeFileSync(new URL('../dist/link/graph/kernel.wasm', import.meta.url), module.toBinary({}).buffer);
