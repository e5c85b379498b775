// A message that changes language: the stretches that its own pack cannot read, and what another pack makes of them.
import type { Terminology } from '../terminology/index.js';
import type { Identity } from './packs.js';
import type { Fact, Quote, Reading } from './reading.js';

export type Stretch = Quote & { code: string };

const overlap = (a: Quote, b: Quote): boolean => a.start < b.end && b.start < a.end;

/** Each run of another pack's script, with the spaces, numbers and marks inside it. */
export function stretchesIn(text: string, code: string, identities: Identity[]): Stretch[] {
  const own = identities.find((identity) => identity.code === code)?.script.source;
  return identities
    .filter(({ script }) => script.source !== own && text.search(script) >= 0)
    .flatMap(({ code: other, script: { source } }) =>
      [...text.matchAll(new RegExp(`${source}(?:\\P{L}{0,9}${source})+`, 'gu'))].map(({ 0: quote, index }) => ({
        code: other,
        quote,
        start: index,
        end: index + quote.length,
      })),
    );
}

/**
 * Adds what another pack found in a stretch. A negative or a person may stand outside the stretch, so its facts are
 * doubtful, and its words are kept. Every pack reads the names of medicines, so those are left to the message's own.
 */
export function withStretch(reading: Reading, stretch: Stretch, found: Reading, terminology: Terminology): Reading {
  const placed = found.facts
    .filter(({ kind }) => kind !== 'medication' && kind !== 'family-history')
    .map(({ kind, status, concept, text, quote, start, end }): Fact => {
      const place = { quote, start: stretch.start + start, end: stretch.start + end };
      return { kind, status, concept: concept && terminology.get(concept.id), text, doubtful: true, ...place };
    })
    .filter((fact) => !reading.facts.some((own) => own.kind === fact.kind && overlap(own, fact)));
  if (placed.length === 0) return reading;
  const allergies = placed.filter(({ kind }) => kind === 'allergy');
  const isAllergen = (own: Fact): boolean => own.kind === 'medication' && allergies.some((one) => overlap(one, own));
  const { quote, start, end } = stretch;
  return {
    ...reading,
    facts: [...reading.facts.filter((own) => !isAllergen(own)), ...placed.filter(({ status }) => status !== 'absent')],
    unread: [
      ...reading.unread,
      ...(reading.unread.some((words) => overlap(words, stretch)) ? [] : [{ quote, start, end }]),
    ],
  };
}
