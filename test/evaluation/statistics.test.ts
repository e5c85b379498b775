import { pairConcepts } from '../../src/evaluation/radiology/matching.js';
import { averageOver, countsOf } from '../../src/evaluation/scores/classes.js';
import { sampleOf, Statistics } from '../../src/evaluation/scores/statistics.js';

const statistics = new Statistics(7);
const times = (count, tally) => Array.from({ length: count }, () => tally);

describe('intervals', () => {
  test("8 of 10 has Wilson's interval", () => {
    const { estimate } = statistics.share({ row: '' }, [...times(8, [1, 1]), ...times(2, [0, 1])]);
    expect(estimate).toEqual({ value: 0.8, low: expect.closeTo(0.4902, 4), high: expect.closeTo(0.9433, 4) });
  });

  test('a perfect score on few things still has a wide interval', () => {
    expect(statistics.share({ row: '' }, times(2, [5, 5])).estimate.low).toBeCloseTo(0.7225, 4);
  });

  test('errors that gather in one case widen it', () => {
    const gathered = statistics.share({ row: '' }, [...times(4, [20, 20]), [0, 20]]).estimate;
    const spread = statistics.share({ row: '' }, times(5, [16, 20])).estimate;
    expect([gathered.value, spread.value]).toEqual([0.8, 0.8]);
    expect(gathered.low).toBeLessThan(0.5);
    expect(spread.low).toBeCloseTo(0.7112, 4);
  });

  test("a mean's interval is near the normal one", () => {
    // The standard error of 0 to 99 is 28.87 / 10.
    const { estimate } = statistics.mean(
      { row: '' },
      Array.from({ length: 100 }, (_, value) => [value, 1]),
    );
    expect(estimate.value).toBe(49.5);
    expect(Math.abs(estimate.low - 43.84) + Math.abs(estimate.high - 55.16)).toBeLessThan(1.2);
  });

  test('a change is paired by case', () => {
    const before = [
      [1, 10],
      [5, 10],
      [8, 10],
    ];
    const { value, low, high } = statistics.change(
      before.map(([part]) => [part + 1, 10]),
      before,
    );
    expect([value, low, high]).toEqual(times(3, expect.closeTo(0.1, 9)));
  });

  test('nothing to count gives no figure', () => {
    expect(statistics.share({ row: '' }, [[0, 0]]).estimate).toBeUndefined();
  });
});

test('a sample follows from the seed', () => {
  const cases = [...Array(50).keys()];
  expect(sampleOf(cases, 5, 1)).toHaveLength(5);
  expect(sampleOf(cases, 5, 1)).toEqual(sampleOf(cases, 5, 1));
  expect(sampleOf(cases, 5, 1)).not.toEqual(sampleOf(cases, 5, 2));
});

test('macro and weighted averages are as worked by hand', () => {
  // A: precision 1, recall 2/3, F1 0.8. B: 1/2, 1, 2/3.
  const pairs = ['AA', 'AA', 'AB', 'BB'].map(([expected, given]) => ({ expected, given }));
  expect(averageOver(pairs, 'Precision', false)).toBeCloseTo(0.75);
  expect(averageOver(pairs, 'Recall', true)).toBeCloseTo(0.75);
  expect(averageOver(pairs, 'F1', false)).toBeCloseTo((0.8 + 2 / 3) / 2);
  expect(averageOver(pairs, 'F1', true)).toBeCloseTo((3 * 0.8 + 2 / 3) / 4);
  expect(averageOver(pairs, 'Jaccard', false)).toBeCloseTo((2 / 3 + 1 / 2) / 2);
});

describe('fuzzy matching', () => {
  const matches = (expected, found, threshold) =>
    countsOf(pairConcepts(expected, [{ label: found, wordings: [found] }], threshold)).tp;

  test.each([
    ['effusion, left', 'Left effusion', 1, 1],
    ['absence of effusion', 'No effusion', 1, 1],
    // One edit in seven letters is 86%.
    ['nodules', 'nodule', 1, 0],
    ['no pleural effusion', 'pleural effusion', 0, 0],
    ['left lower lobe consolidation with cavitation', 'right lower lobe consolidation with cavitation', 0, 0],
  ])('%s against %s', (expected, found, at80, at90) => {
    expect([matches([expected], found, 80), matches([expected], found, 90)]).toEqual([at80, at90]);
  });

  test('one finding answers for one label', () => {
    expect(matches(['nodule', 'nodules'], 'nodule', 80)).toBe(1);
  });
});
