// What the Conversation Agent's model is told. Of the record it learns the age and the sex, and nothing else.
import { optionsOf, type Sheet } from '../../../../clinical/forms/index.js';
import { questionsLeft } from '../../ask/plan.js';
import { phrase } from '../../ask/question.js';
import { notedIn } from '../../ask/summary.js';
import type { IntakeContent } from '../../content.js';
import { LINK, optionLabel, textOf } from '../../items.js';
import { filedKindOf } from '../../on-file.js';
import type { Ask, Exchange } from '../../update.js';

/** Enough for the rest of a complaint. Symptoms and lists are reported as findings, whether or not they are listed. */
const QUESTIONS_AHEAD = 8;

/** Names a question by all that it asks, so that a wording for it fits no other. */
export const questionKey = (asks: Ask[]): string =>
  asks
    .map(({ field: { item, instance }, doubted }) =>
      doubted ? LINK.confirm : item.linkId + (instance ? `#${instance}` : ''),
    )
    .join(' ');

function describe(asks: Ask[], sheet: Sheet, content: IntakeContent): object {
  const items = asks.flatMap(({ field: { item, instance }, doubted }) => {
    const options = optionsOf(item, sheet.form).map(optionLabel);
    return doubted
      ? []
      : {
          linkId: item.linkId,
          instance,
          type: item.type,
          ...(asks.length > 1 && { text: textOf(item) }),
          ...(options.length > 0 && { options }),
        };
  });
  // The summary is `recorded` over again, and the chart is not the model's to see.
  const [first] = asks;
  const text =
    first && (first.field.item.linkId === LINK.review || filedKindOf(first.field))
      ? textOf(first.field.item)
      : phrase(asks, sheet, content)?.text.split('\n')[0];
  return { question: questionKey(asks), text, items };
}

export function conversationInput({ sheet, asks, text }: Exchange, content: IntakeContent): object {
  const asked = questionKey(asks);
  const open = questionsLeft(sheet, content).filter((question) => questionKey(question) !== asked);
  return {
    patient: { age: sheet.values(LINK.age)[0]?.valueInteger, sex: sheet.values(LINK.sex)[0]?.valueCoding?.code },
    recorded: notedIn(sheet, content).map(({ label, text: noted }) => `${label}: ${noted}`),
    asked: asks.length > 0 ? describe(asks, sheet, content) : null,
    open: open.slice(0, QUESTIONS_AHEAD).map((question) => describe(question, sheet, content)),
    message: text,
  };
}
