import { loadTerminology } from '../../src/clinical/terminology/index.js';

const HAN = /\p{Script=Han}/u;

describe('the Chinese lexicon', () => {
  const { concepts } = loadTerminology('zh');

  it('names every concept in Chinese', () => {
    const unworded = concepts.filter(({ name, term }) => !HAN.test(name) || !HAN.test(term));
    expect(unworded.map(({ id }) => id)).toEqual([]);
  });

  it('gives no phrase to two concepts', () => {
    const owners = new Map();
    for (const { id, phrases } of concepts) {
      for (const phrase of phrases.filter((text) => HAN.test(text))) {
        owners.set(phrase, [...(owners.get(phrase) ?? []), id]);
      }
    }
    expect([...owners].filter(([, ids]) => ids.length > 1)).toEqual([]);
  });
});
