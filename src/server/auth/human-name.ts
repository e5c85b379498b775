import type { HumanName } from '@medplum/fhirtypes';

const TITLE = /^(dr|prof|professor|mr|mrs|ms|mx|miss|sir|dame|sister|nurse)\.?$/i;
const SUFFIX = /^(Jr|Sr|II|III|IV|MD|DO|RN|NP|PA|PA-C|APRN|FNP|LPN|BSN|MSN|DNP|MBBS|MPH|PhD|PharmD|FRCP|FACP)$/;

/** Words with which a family name of several words begins. */
const PARTICLE = /^(van|von|de|der|den|del|della|di|da|dos|du|la|le|ten|ter|al|el|bin|binti|ibn|st\.?)$/i;

const isSuffix = (word: string): boolean => SUFFIX.test(word.replaceAll('.', ''));
const wordsOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

/**
 * Splits a name as it was typed, which `text` keeps. The family name is the last word, with any particles, or all
 * that comes before a comma: "Nguyen, Thi Mai".
 */
export function humanName(text: string): HumanName {
  const words = wordsOf(text);
  const [prefix, suffix]: [string[], string[]] = [[], []];
  while (words.length > 1 && TITLE.test(words[0] ?? '')) prefix.push(...words.splice(0, 1));
  while (words.length > 1 && isSuffix(words.at(-1) ?? '')) suffix.unshift(...words.splice(-1));
  const beforeComma = wordsOf(text.split(',')[0] ?? '').length - prefix.length;
  const particle = words.findIndex((word, at) => at > 0 && PARTICLE.test(word));
  const family = beforeComma > 0 && beforeComma < words.length ? words.splice(0, beforeComma) : words.splice(particle);
  const lists = Object.entries({ given: words, prefix, suffix }).filter(([, list]) => list.length > 0);
  return { text, family: family.join(' ') || text, ...Object.fromEntries(lists) };
}
