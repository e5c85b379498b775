import type { Size } from '../schemas.js';

/** Reads "2 x 3 cm" as two dimensions, and a range such as "3-4 mm" as its upper end. */
export function sizeOf(words: string): Size | undefined {
  const text = words.replace(/\s+/g, ' ');
  const dimensions = text.split(/x|by/i);
  const scaleOf = (part: string): number | undefined => (/c/i.test(part) ? 10 : /m/i.test(part) ? 1 : undefined);
  const scale = scaleOf(dimensions.at(-1) ?? '');
  const millimetres = dimensions.map((part) => {
    const value = Number(part.match(/\d*\.\d+|\d+/g)?.at(-1));
    return Math.round(value * (scaleOf(part) ?? scale ?? Number.NaN) * 100) / 100;
  });
  return millimetres.length <= 3 && millimetres.every(Number.isFinite) ? { text, millimetres } : undefined;
}
