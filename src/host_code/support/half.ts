/** The bits of the nearest `f16`, or of the even one of two. */
export function $half(value: number): number {
  const magnitude = Math.abs(value);
  const sign = value < 0 || 1 / value < 0 ? 0x8000 : 0;
  if (!(magnitude < 65520)) return magnitude >= 65520 ? sign | 0x7c00 : 0x7e00;
  let exponent = -14;
  while (magnitude >= 2 ** (exponent + 1)) exponent++;
  const steps = magnitude * 2 ** (10 - exponent);
  const rounded = steps % 2 === 0.5 ? Math.floor(steps) : Math.round(steps);
  return sign | (((exponent + 14) << 10) + rounded);
}
