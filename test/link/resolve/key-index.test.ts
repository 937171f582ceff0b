import { expect, it } from 'vitest';
import { Memory } from '../../../src/link/graph/memory.js';
import { KeyIndex } from '../../../src/link/resolve/key-index.js';

it('finds the newest values of a key, after growing and after a restore', () => {
  const memory = new Memory();
  const index = new KeyIndex(memory, 'keys');
  for (let value = 0; value < 5000; value++) index.add(`key ${value % 1000}`, value);
  for (const each of [index, new KeyIndex(new Memory(memory.snapshot()), 'keys')]) {
    expect(each.find('key 7', 3)).toEqual([4007, 3007, 2007]);
    expect(each.find('absent', 3)).toEqual([]);
  }
});
