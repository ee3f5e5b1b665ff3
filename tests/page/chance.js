/** Seeded randomness, so that a failure names the seed that repeats it. */
export function chance(seed) {
  let state = seed * 2654435761;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const pick = (some) => some[below(some.length)];
  // So few faces that most racks hold twins.
  const tile = () => `${pick("RYK")}${1 + below(5)}`;
  return { below, pick, tile };
}
