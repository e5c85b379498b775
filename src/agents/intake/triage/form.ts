// The short triage interview is the intake form with the Inquirer's questions added, of which few are ever asked.
import type { Questionnaire, QuestionnaireItem } from '@medplum/fhirtypes';
import { canonicalOf, coreExtension, itemsOf } from '../../../clinical/forms/index.js';
import { BASE_LANGUAGE, loadPack } from '../../../clinical/language/index.js';
import { canonical } from '../../../core/canonical.js';
import { digestOf } from '../../../core/digest.js';
import { type InquiryQuestion, listQuestions } from '../../triage/index.js';

const PREFIX = 'inquiry.';
const TRIAGE_URL = canonical('Questionnaire', 'triage');

/** A hidden item that lists the questions which the Inquirer has chosen. Each enables its own item. */
export const CHOSEN = 'inquiry-chosen';

export const isTriageForm = ({ url }: Questionnaire): boolean => url === TRIAGE_URL;
export const inquiryLink = (questionId: string): string => PREFIX + questionId;
export const questionIdOf = (linkId: string): string | undefined =>
  linkId.startsWith(PREFIX) ? linkId.slice(PREFIX.length) : undefined;

function itemFor({ id, concept, text: { [BASE_LANGUAGE]: text, ...others } }: InquiryQuestion): QuestionnaireItem {
  const asked = concept === undefined ? undefined : loadPack(BASE_LANGUAGE).terminology.get(concept);
  const translations = Object.entries(others).map(([valueCode, valueString]) => ({
    url: coreExtension('translation'),
    extension: [
      { url: 'lang', valueCode },
      { url: 'content', valueString },
    ],
  }));
  return {
    linkId: inquiryLink(id),
    text,
    ...(translations.length > 0 && { _text: { extension: translations } }),
    type: 'boolean',
    ...(asked?.kind === 'symptom' && { code: [asked.coding] }),
    enableWhen: [{ question: CHOSEN, operator: '=', answerString: id }],
  };
}

function build(intake: Questionnaire): Questionnaire {
  const chosen: QuestionnaireItem = {
    linkId: CHOSEN,
    text: 'The questions that the Inquirer chose',
    type: 'string',
    repeats: true,
    readOnly: true,
    extension: [{ url: coreExtension('questionnaire-hidden'), valueBoolean: true }],
  };
  // First, so that an answer about a symptom lands on the question that was asked, and not in the Review of Systems.
  const item = [chosen, ...listQuestions().map(itemFor), ...structuredClone(intake.item ?? [])];
  for (const one of itemsOf({ item })) delete one.required;
  const version = digestOf([canonicalOf(intake), item], 10);
  return { ...intake, id: `triage-${version}`, url: TRIAGE_URL, version, name: 'Triage', title: 'Triage', item };
}

const built = new WeakMap<Questionnaire, Questionnaire>();

export function triageFormOf(intake: Questionnaire): Questionnaire {
  const form = built.get(intake) ?? build(intake);
  built.set(intake, form);
  return form;
}
