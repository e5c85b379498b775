/** A set of one code system's concepts: 1 at the position of each member. A mask is never changed once it is made. */
export type Mask = Uint8Array;

export const fullMask = (size: number): Mask => new Uint8Array(size).fill(1);

export function maskOf(size: number, positions: Iterable<number>): Mask {
  const mask = new Uint8Array(size);
  for (const position of positions) mask[position] = 1;
  return mask;
}

export function positionsIn(mask: Mask): number[] {
  const positions: number[] = [];
  for (let at = 0; at < mask.length; at++) if (mask[at]) positions.push(at);
  return positions;
}

export function either(a: Mask, b: Mask): Mask {
  const mask = a.slice();
  for (let at = 0; at < b.length; at++) mask[at] = (a[at] ?? 0) | (b[at] ?? 0);
  return mask;
}

export function both(a: Mask, b: Mask): Mask {
  const mask = a.slice();
  for (let at = 0; at < b.length; at++) mask[at] = (a[at] ?? 0) & (b[at] ?? 0);
  return mask;
}

export function without(a: Mask, b: Mask): Mask {
  const mask = a.slice();
  for (let at = 0; at < b.length; at++) mask[at] = (a[at] ?? 0) & ~(b[at] ?? 0);
  return mask;
}
