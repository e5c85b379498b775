// What someone has come for, apart from symptoms: a refill, a check-up, results or paperwork.
import { valueOf } from '../../../clinical/forms/index.js';
import { createScope, loadPack, type Matcher } from '../../../clinical/language/index.js';
import type { IntakeContent } from '../content.js';
import { isSocrates, LINK, REFILL } from '../items.js';
import type { FindingUpdate, Interpretation, ReadExchange, Update } from '../update.js';
import type { Wording } from '../wording.js';
import { clauseWith } from './clause.js';
import { inClinicalTerms } from './volunteered.js';

type Purposes = Wording['purposes'];

interface Cue {
  code: string;
  when: keyof Purposes[string];
}

const matchers = new WeakMap<Purposes, Matcher<Cue>>();

function phrasesOf(purposes: Purposes): [string, Cue][] {
  return Object.entries(purposes).flatMap(([code, lists]) =>
    Object.entries(lists).flatMap(([when, phrases]) =>
      phrases.map((phrase): [string, Cue] => [phrase, { code, when: when as Cue['when'] }]),
    ),
  );
}

/** Each cue that the message affirms, with the clause that holds it. */
function cuesIn({ text, context }: ReadExchange, content: IntakeContent): (Cue & { clause: string })[] {
  const { language } = loadPack(content.language);
  const { purposes } = content.wording;
  const matcher = matchers.get(purposes) ?? language.matcher(phrasesOf(purposes));
  matchers.set(purposes, matcher);
  const tokens = language.tokenise(text);
  const matches = matcher.find(tokens);
  if (matches.length === 0) return [];
  const passage = language.parse(text, tokens, matches);
  const scopeOf = createScope(passage, context.proxy);
  return matches
    .filter((match) => !match.negated && !scopeOf(match).negated && !scopeOf(match).past)
    .flatMap((match) => {
      const clause = clauseWith(passage.quote(match).quote, text);
      return match.values.map((cue) => ({ ...cue, clause }));
    });
}

/** A symptom, or an illness that the patient suspects. Either is a complaint. */
const isTrouble = ({ kind, status, doubt }: FindingUpdate): boolean =>
  !doubt && (kind === 'symptom' ? status === 'present' : kind === 'condition' && status === 'uncertain');

function refillOf(medicines: FindingUpdate[], quote: string): Update[] {
  if (medicines.length === 0) return [];
  const isCoded = medicines.every(({ concept, doubt }) => concept && !doubt);
  const wording = isCoded ? inClinicalTerms(medicines.flatMap(({ concept }) => concept ?? [])) : undefined;
  const valueString = medicines.map(({ text }) => text).join(', ');
  return [{ type: 'answer', linkId: LINK.refillMedicine, quote, value: { valueString }, wording }];
}

/** Adds the purposes that a message states to what was heard in it. */
export function withPurposes(exchange: ReadExchange, heard: Interpretation, content: IntakeContent): Interpretation {
  const { sheet, asks, text } = exchange;
  const options = sheet.field(LINK.purpose)?.item.answerOption ?? [];
  const linkId = asks[0]?.doubted ? undefined : asks[0]?.field.item.linkId;
  const isOpenQuestion = [LINK.complaint, LINK.anySymptom, LINK.review].some((one) => one === linkId);
  if (options.length === 0 || !isOpenQuestion) return heard;

  const findings = heard.updates.filter((update) => update.type === 'finding');
  const medicinesIn = (clause: string): FindingUpdate[] =>
    findings.filter((one) => one.kind === 'medication' && clause.includes(one.text));
  const standsAlone = linkId === LINK.complaint && !findings.some(isTrouble);
  const cues = cuesIn(exchange, content).filter(
    ({ when, clause }) => when === 'always' || (when === 'alone' ? standsAlone : medicinesIn(clause).length > 0),
  );
  const purposes = options.flatMap((option): Update[] => {
    const cue = cues.find(({ code }) => code === option.valueCoding?.code);
    const quote = standsAlone ? text : cue?.clause;
    return cue && quote ? [{ type: 'answer', linkId: LINK.purpose, quote, value: valueOf(option) }] : [];
  });
  if (purposes.length === 0) return heard;

  const request = cues.find(({ code }) => code === REFILL)?.clause ?? '';
  const wanted = medicinesIn(request);
  // Someone who has run out may or may not still be taking it, so they are asked.
  const updates = heard.updates.map((update) =>
    update.type === 'finding' && wanted.includes(update) && update.status === 'absent'
      ? ({ ...update, status: 'present', stopped: false, doubt: 'hedged' } as const)
      : update,
  );
  const isInRequest = ({ quote }: Update): boolean => cues.some(({ clause }) => clause.includes(quote));
  // The purpose cites these words. Their times, places and hints, as in "last week's blood test", are no symptom's.
  const isCited = (update: Update): boolean => {
    if (update.type === 'finding') return update.kind === 'symptom' && update.doubt === 'guess' && isInRequest(update);
    if (update.type === 'words') return standsAlone || isInRequest(update);
    return standsAlone && (update.type === 'remark' || (update.type === 'answer' && isSocrates(update.linkId)));
  };
  const others = updates.filter((update) => !isCited(update));
  return { ...heard, updates: [...purposes, ...others, ...refillOf(wanted, request)] };
}
