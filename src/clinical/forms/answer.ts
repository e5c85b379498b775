import type {
  Coding,
  Questionnaire,
  QuestionnaireItem,
  QuestionnaireItemAnswerOption,
  QuestionnaireResponseItemAnswer,
  ValueSet,
} from '@medplum/fhirtypes';

export type Answer = QuestionnaireResponseItemAnswer;

/** The `value[x]` of an answer, without its id, extensions and nested items. */
export type AnswerValue = Pick<Answer, Extract<keyof Answer, `value${string}`>>;

export function valueOf(holder: Answer | QuestionnaireItemAnswerOption): AnswerValue {
  return Object.fromEntries(Object.entries(holder).filter(([key]) => key.startsWith('value')));
}

/** An answer without a value records why there is none. */
export function hasValue(answer: Answer): boolean {
  return Object.keys(answer).some((key) => key.startsWith('value'));
}

/** A value as text, whatever its type. */
export function plainValue(holder: AnswerValue): string {
  const { valueCoding, valueQuantity, valueReference, valueAttachment, ...primitive } = valueOf(holder);
  if (valueQuantity) return `${valueQuantity.value} ${valueQuantity.unit ?? ''}`.trim();
  const named = valueCoding?.display ?? valueCoding?.code ?? valueReference?.display ?? valueAttachment?.title;
  return named ?? String(Object.values(primitive)[0] ?? '');
}

export function isSameCode(a: Coding | undefined, b: Coding | undefined): boolean {
  return a?.code !== undefined && a.code === b?.code && a.system === b.system;
}

export function isSameValue(a: AnswerValue, b: AnswerValue): boolean {
  if (a.valueCoding) return isSameCode(a.valueCoding, b.valueCoding);
  return JSON.stringify(valueOf(a)) === JSON.stringify(valueOf(b));
}

function codingsOf(valueSet: ValueSet): Coding[] {
  const listed = valueSet.compose?.include.flatMap(({ system, concept = [] }) =>
    concept.map(({ code, display }) => ({ system, code, display })),
  );
  return valueSet.expansion?.contains?.map(({ system, code, display }) => ({ system, code, display })) ?? listed ?? [];
}

/** An item's permitted answers: its own, or those of a value set that the form contains. */
export function optionsOf(item: QuestionnaireItem, form: Questionnaire): QuestionnaireItemAnswerOption[] {
  const contained = form.contained?.find(({ id }) => `#${id}` === item.answerValueSet);
  if (contained?.resourceType !== 'ValueSet') return item.answerOption ?? [];
  return codingsOf(contained).map((valueCoding) => ({ valueCoding }));
}
