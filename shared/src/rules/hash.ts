/** A fixed scatter of three whole numbers over [0, 1): the same on every machine, for scenery and geography. */
export function hash(a: number, b: number, c = 0): number {
  let bits = 0x9e3779b9;
  bits = stir(bits ^ a);
  bits = stir(bits ^ b);
  bits = stir(bits ^ c);
  return (bits >>> 0) / 2 ** 32;
}

function stir(input: number): number {
  let bits = Math.imul(input ^ (input >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}
