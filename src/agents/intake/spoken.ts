// A form's texts as the patient reads them. Staff read the source texts, through items.ts.
import type { Extension, QuestionnaireItem, QuestionnaireItemAnswerOption } from '@medplum/fhirtypes';
import {
  extensionOf,
  extensionsOf,
  type Field,
  lineageOf,
  ownExtension,
  sdcExtension,
  translationOf,
} from '../../clinical/forms/index.js';
import { BASE_LANGUAGE } from '../../clinical/language/index.js';
import type { IntakeContent } from './content.js';
import { type Hint, optionLabel, textOf } from './items.js';
import { fill } from './wording.js';

/** A text, with the property that holds it and so may carry its translations. */
type Source = [text: string | undefined, holder: object | undefined, property: string];

const hinted = (extension: Extension | undefined): Source => [extension?.valueString, extension, 'valueString'];
const titled = (item: QuestionnaireItem): Source => [textOf(item), item, 'text'];

/** The first of `sources` that there is. In another language, one with a translation goes before one without. */
function spoken(sources: Source[], { language, formTexts, patientName }: IntakeContent): string {
  const given = sources.filter(([text]) => text !== undefined);
  const translations = (language === BASE_LANGUAGE ? given.slice(0, 1) : given).map(
    ([text = '', holder = {}, property]) => translationOf(holder, property, language) ?? formTexts.get(text),
  );
  return fill(translations.find(Boolean) ?? given[0]?.[0] ?? '', { patient: patientName });
}

export const spokenText = (item: QuestionnaireItem, content: IntakeContent): string => spoken([titled(item)], content);

export const spokenLabel = (item: QuestionnaireItem, content: IntakeContent): string =>
  spoken([hinted(extensionOf(item, sdcExtension('shortText'))), titled(item)], content);

/** The first of these hints that the item has, or else its text. */
export const spokenQuestion = (item: QuestionnaireItem, hints: Hint[], content: IntakeContent): string =>
  spoken([...hints.map((name) => hinted(extensionOf(item, ownExtension(name)))), titled(item)], content);

export function spokenReason(field: Field, content: IntakeContent): string {
  const reason = lineageOf(field)
    .map(({ item }) => extensionOf(item, ownExtension('ask-because')))
    .find(Boolean);
  return reason ? spoken([hinted(reason)], content) : content.wording.why;
}

export function spokenOption(option: QuestionnaireItemAnswerOption, content: IntakeContent): string {
  const label = extensionOf(option, ownExtension('option-label'));
  const { valueCoding } = option;
  const own: Source = valueCoding
    ? [optionLabel(option), valueCoding, 'display']
    : [optionLabel(option), option, 'valueString'];
  return spoken([hinted(label), own], content);
}

export const spokenSuggestions = (item: QuestionnaireItem, content: IntakeContent): string[] =>
  extensionsOf(item, ownExtension('suggested-answer')).map((one) => spoken([hinted(one)], content));
