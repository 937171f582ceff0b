import { describe, expect, it } from 'vitest';
import { Memory } from '../../../src/link/graph/memory.js';

describe('Memory', () => {
  it('grows a column with zeros, keeps its cells and never shrinks it', () => {
    const column = new Memory().column('a', Float64Array);
    column.push(1.5);
    column.grow(1000);
    column.grow(2);
    expect([...column.cells.subarray(0, column.length)]).toEqual([1.5, ...Array(999).fill(0)]);
  });

  it('restores columns by name, and grows into the room after their bytes', () => {
    const memory = new Memory();
    memory.column('a', Int32Array).push(-7);
    memory.column('b', Float64Array).push(Math.PI);
    const { a, b } = memory.snapshot();
    const restored = new Memory({ a, b });
    const columns = [restored.column('b', Float64Array), restored.column('a', Int32Array)];
    columns[1].push(5);
    expect(columns[1].cells.buffer).toBe(a.buffer);
    expect(columns.map(({ length, cells }) => [length, cells[0]])).toEqual([
      [1, Math.PI],
      [2, -7],
    ]);
    expect(restored.column('new', Uint8Array).length).toBe(0);
  });
});
