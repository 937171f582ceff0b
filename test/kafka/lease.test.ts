import { expect, it } from 'vitest';
import { Lease } from '../../src/kafka/client/lease.js';

it('lapses in a gap between heartbeats, and needs two to be held again', () => {
  let now = 0;
  const lease = new Lease(100, () => now);
  const heldAt = (time: number, renewed: boolean): boolean => {
    now = time;
    if (renewed) lease.renew();
    return lease.held;
  };
  expect(lease.held).toBe(false);
  lease.grant();
  expect([heldAt(90, true), heldAt(180, false), heldAt(200, false)]).toEqual([true, true, false]);
  expect([heldAt(500, true), heldAt(510, true)]).toEqual([false, true]);
});
