import { openStore } from '../../src/store/open-store.js';
import { fill, history } from './history.js';

/** Continues `history(length)` in the store at `path`. Prints each change's number once it is stored, or the error. */
const [path, length] = process.argv.slice(2);
const store = await openStore(path);
try {
  const stored = await store.lastChange();
  for (const change of history(Number(length)).slice(Math.max(0, stored - 1))) {
    const { number } = change.change;
    await fill(store, [change]);
    await store.saveCheckpoint({ format: 1, number, columns: { filled: new Uint8Array(9000).fill(number) } });
    console.log(number);
  }
} catch (error) {
  console.error(`${(error as { code: string }).code}: ${(error as Error).message}`);
}
await store.close();
