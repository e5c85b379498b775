/** Weights by feature. */
export type Vector = Map<string, number>;

const PASSES = 10;
/** Each pass leaves out one feature in this many, so that no answer hangs on a single word. */
const DROP_EVERY = 3;
const RATE = 11;
/** From 0 to 1: how far classes are evened out, so that one with many examples does not drown its neighbours. */
const BALANCE = 0.4;
/** Smaller corrections are skipped, which keeps the weights sparse. */
const LEAST_ERROR = 0.01;
/** Steps through the examples in a fixed, scattered order. It is a prime above their limit. */
const STRIDE = 104_729;

/** Softmax regression on a case's own examples. It gives each class's logit for a question. */
export function trainClassifier(byClass: Vector[][]): (vector: Vector) => Float64Array {
  const weights = new Map<string, Map<number, number>>();
  const examples = byClass.flatMap((vectors, label) =>
    vectors.map((vector) => ({ vector, label, share: vectors.length ** -BALANCE })),
  );
  function logits(vector: Vector): Float64Array {
    const sums = new Float64Array(byClass.length);
    for (const [feature, value] of vector) {
      weights.get(feature)?.forEach((weight, label) => (sums[label] = (sums[label] ?? 0) + weight * value));
    }
    return sums;
  }
  for (let step = 0; step < PASSES * examples.length; step++) {
    const example = examples[(step * STRIDE) % examples.length];
    if (!example) break;
    // Ever smaller steps keep the last examples from outweighing the rest.
    const rate = RATE * example.share * (1 - step / (PASSES * examples.length));
    const kept = new Map(
      [...example.vector].filter((_feature, at) => (at + Math.floor(step / examples.length)) % DROP_EVERY !== 0),
    );
    const odds = logits(kept).map(Math.exp);
    const total = odds.reduce((sum, one) => sum + one, 0);
    for (const [label, one] of odds.entries()) {
      const error = Number(label === example.label) - one / total;
      if (Math.abs(error) < LEAST_ERROR) continue;
      for (const [feature, value] of kept) {
        const row = weights.get(feature) ?? new Map<number, number>();
        weights.set(feature, row.set(label, (row.get(label) ?? 0) + rate * error * value));
      }
    }
  }
  return logits;
}
