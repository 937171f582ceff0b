import fc from 'fast-check';

/** Arrivals among so few nodes that cycles, loops, late papers and replaced references are all common. */
export const histories = fc.array(fc.tuple(fc.nat(15), fc.array(fc.nat(15), { maxLength: 5 })), {
  minLength: 1,
  maxLength: 40,
  size: 'max',
});
