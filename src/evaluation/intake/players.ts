// Who answers an intake's questions. Both players leave the same things to the labels, so they differ only in wording.
import type { Questionnaire, QuestionnaireItem } from '@medplum/fhirtypes';
import type { IntakeContent, Prompt } from '../../agents/intake/index.js';
import type { CaseFact, Section, TeachingCase } from '../../agents/training/index.js';
import { ownExtension } from '../../clinical/forms/index.js';
import type { Concept } from '../../clinical/terminology/index.js';
import type { Bench } from '../bench.js';
import { openPatient } from '../patient/virtual.js';
import { covers, type Expected, isKindOf } from './reference.js';
import { fieldsIn, type FieldName, ITEMS, type Scenario } from './scenario.js';

export interface Question extends Prompt {
  message: string;
  /** Which of the interview's complaints the scenario's SOCRATES answers are about. */
  mainInstance?: number;
}

export type Reply = (question: Question) => string | Promise<string>;

/** A patient who is asked "anything else?" thinks of a few things, and leaves the rest to be asked. */
const MOST_VOLUNTEERED = 2;

interface Role {
  scenario: Scenario;
  reference: Expected[];
  content: IntakeContent;
}

const fieldAsked = ({ asks }: Prompt): FieldName | undefined =>
  fieldsIn(ITEMS).find((field) => ITEMS[field] === asks[0]?.linkId);
const isAboutSymptoms = ({ asks }: Prompt): boolean => asks.some(({ linkId }) => linkId.startsWith('ros.'));

/** The answer to a question that needs no words of the patient's own, if this is one. */
function routineAnswer(
  prompt: Question,
  { scenario, reference, content: { terminology, wording } }: Role,
): string | undefined {
  const { status, asks, choices, input } = prompt;
  const { linkId, code, instance = 0 } = asks[0] ?? { linkId: '' };
  const say = wording.choices;
  const concept = terminology.find(code);
  if (status === 'emergency') return say.goOn;
  // Nobody proofreads the summary, so what is scored is the first reading.
  if (linkId === 'review') return say.correct;
  if (linkId === 'pregnancy') return say.no;
  if (linkId === 'complaint') return scenario.opening;
  if (choices.includes(say.nothingElse) && linkId !== 'socrates.associations') return say.nothingElse;
  if (linkId.startsWith('confirm.')) {
    const fact = reference.find((one) => isKindOf(one, concept, terminology));
    return { present: say.yes, absent: say.no, uncertain: say.unsure }[fact?.status ?? 'absent'];
  }
  if (linkId.startsWith('redflag.')) {
    const own = asks.filter((ask) => scenario.dangerSigns.includes(ask.linkId.slice('redflag.'.length)));
    if (input !== 'many') return own.length > 0 ? say.yes : say.no;
    return own.map(({ text }) => text).join('\n') || say.noneOfThese;
  }
  if (linkId === 'socrates.associations' || isAboutSymptoms(prompt)) return undefined;
  const field = fieldAsked(prompt);
  if (!field) return say.decline;
  const isOffScript = linkId.startsWith('socrates.') && instance !== (prompt.mainInstance ?? 0);
  return isOffScript || !scenario[field] ? say.unsure : undefined;
}

/** Says the scenario's own words for whichever item is asked, so every error is the intake's. */
export function scriptPlayer(role: Role): Reply {
  const { scenario, reference, content } = role;
  const { terminology, wording } = content;
  const symptoms = reference.filter(({ field }) => field === 'complaints' || field === 'symptoms');
  const said = new Set([scenario.opening]);
  const speak = (facts: Expected[]): string => {
    const texts = [...new Set(facts.map(({ says }) => says))];
    for (const text of texts) said.add(text);
    return texts.map((text) => (/[\p{L}\d]$/u.test(text) ? `${text}.` : text)).join(' ');
  };
  const about = (concept: Concept | undefined): Expected | undefined =>
    symptoms.find(
      (one) => isKindOf(one, concept, terminology) && (one.status === 'present' || covers(one, concept, terminology)),
    );

  function checklist({ asks, input }: Prompt): string {
    const known = asks.flatMap(({ code, text }) => {
      const fact = about(terminology.find(code));
      return fact ? [{ fact, text }] : [];
    });
    const { yes, no, unsure, noneOfThese } = wording.choices;
    if (input !== 'many') return { present: yes, absent: no, uncertain: unsure }[known[0]?.fact.status ?? 'absent'];
    // What has been said once and is asked again is ticked on the list, as the page allows.
    const ticked = known.filter(({ fact }) => fact.status === 'present' && said.has(fact.says)).map(({ text }) => text);
    const fresh = speak(known.map(({ fact }) => fact).filter(({ says }) => !said.has(says)));
    return [...ticked, fresh].filter(Boolean).join('\n') || noneOfThese;
  }

  return (prompt) => {
    const [routine, field] = [routineAnswer(prompt, role), fieldAsked(prompt)];
    if (routine) return routine;
    if (field) return scenario[field]?.says ?? scenario.opening;
    if (isAboutSymptoms(prompt)) return checklist(prompt);
    const untold = symptoms.filter(({ status, says }) => status === 'present' && !said.has(says));
    return speak(untold.slice(0, MOST_VOLUNTEERED)) || wording.choices.nothingElse;
  };
}

const SECTIONS: Partial<Record<FieldName, Section>> = {
  allergies: 'allergies',
  medications: 'medications',
  history: 'past-history',
};

const itemsIn = (items: QuestionnaireItem[] = []): QuestionnaireItem[] =>
  items.flatMap((item) => [item, ...itemsIn(item.item)]);

/** A scenario's answers are often fragments, such as "a five", so each has its item's question as an example. */
function caseOf(scenario: Scenario, form: Questionnaire): TeachingCase {
  const items = itemsIn(form.item);
  const questionsFor = (field: FieldName): string[] => {
    const item = items.find(({ linkId }) => linkId === ITEMS[field]);
    const spoken = item?.extension?.find(({ url }) => url === ownExtension('ask-as'))?.valueString;
    return [item?.text, spoken?.replaceAll('{subject}', 'problem')].filter((text) => text !== undefined);
  };
  const { age, sex, opening, symptoms } = scenario;
  const fact = (id: string, text: string | undefined, section: Section, ...questions: string[]): CaseFact[] =>
    text ? [{ id, text, say: text, section, questions }] : [];
  const facts = [
    ...fact('opening', opening, 'complaint'),
    ...fieldsIn(ITEMS).flatMap((field) =>
      fact(field, scenario[field]?.says, SECTIONS[field] ?? 'present-illness', ...questionsFor(field)),
    ),
    ...symptoms.flatMap(({ says }, at) => fact(`symptom-${at + 1}`, says, 'present-illness')),
  ];
  return { character: { age, sex: sex === 'other' ? undefined : sex }, facts };
}

/** The virtual patient reads each question and finds the answer among the scenario's words, so its slips count too. */
export function virtualPlayer(role: Role, form: Questionnaire, bench: Bench): Reply {
  const ask = openPatient(caseOf(role.scenario, form), bench);
  return async (prompt) => {
    const routine = routineAnswer(prompt, role);
    // It is asked for the opening as well, so that it knows what it has said.
    if (routine && prompt.turn > 1) return routine;
    const { reply } = await ask(prompt.message);
    return routine ?? reply;
  };
}
