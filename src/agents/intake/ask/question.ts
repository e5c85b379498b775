// Puts a planned question into words, with the answers to tap.
import { type Field, optionsOf, type Sheet } from '../../../clinical/forms/index.js';
import type { Code } from '../../../clinical/terminology/index.js';
import { STATE } from '../annotations.js';
import type { IntakeContent } from '../content.js';
import { type Finding, findingsOf, isNoKnownAllergy } from '../findings.js';
import { batchOf, hintOf, isSocrates, labelOf, LINK, optionLabel, rangeOf, suggestionsOf, textOf } from '../items.js';
import type { Ask } from '../update.js';
import { allOf, fill, uncapitalized } from '../wording.js';
import { askedIn, isRephrased, reopenable } from './plan.js';
import { notedIn } from './summary.js';

export interface Asked {
  linkId: string;
  text: string;
  code?: Code;
  instance?: number;
}

export interface Question {
  text: string;
  asks: Asked[];
  input: 'one' | 'many' | 'scale';
  choices: string[];
}

type Offer = Pick<Question, 'input' | 'choices'>;

const bullets = (lines: string[]): string => lines.map((line) => `• ${line.replace(/\s+/g, ' ')}`).join('\n');

/** The findings that a question refers to: its complaint, the entry that it follows up, or a list's entries so far. */
function subjectsOf({ field, doubted }: Ask, findings: Finding[]): Finding[] {
  if (doubted ?? field.under) return findings.filter(({ answer }) => answer === (doubted ?? field.under));
  if (isSocrates(field.item.linkId))
    return findings.filter((one) => one.complaint && one.field.instance === field.instance);
  return findings.filter((one) => one.field.node === field.node && !isNoKnownAllergy(one));
}

function confirmation({ doubt, kind, name, coding }: Finding, { wording }: IntakeContent): Question {
  const text = fill(doubt === 'guess' ? wording.confirmGuess : `${wording.confirmLead} ${wording.confirm[kind]}`, {
    subject: name,
  });
  const asks = [{ linkId: LINK.confirm, text, code: coding as Code | undefined }];
  return { text, asks, input: 'one', choices: [wording.choices.yes, wording.choices.no] };
}

function checklist(asks: Ask[], first: Ask, sheet: Sheet, { wording }: IntakeContent): Omit<Question, 'asks'> {
  if (asks.length === 1 && isRephrased(first)) {
    const text = fill(wording.oneOfThese, { subject: uncapitalized(textOf(first.field.item)) });
    return { text, input: 'one', choices: [wording.choices.yes, wording.choices.no] };
  }
  const group = batchOf(first.field)?.item ?? first.field.item;
  const labels = asks.map(({ field }) => textOf(field.item));
  const previous = askedIn(sheet, (STATE.get(sheet.response)?.turn ?? 0) - 1);
  const followsOn = previous.some(({ field }) => batchOf(field)?.item === group && field.node.answer?.length);
  const opening = followsOn ? wording.moreOfThese : (hintOf(group, 'ask-as') ?? textOf(group));
  const lead = isRephrased(first) ? (hintOf(group, 'ask-again-as') ?? opening) : opening;
  return { text: `${lead}\n${bullets(labels)}`, input: 'many', choices: [wording.choices.noneOfThese] };
}

function offerFor({ field }: Ask, hasEntries: boolean, sheet: Sheet, { wording: { choices } }: IntakeContent): Offer {
  const { item } = field;
  const { min, max } = rangeOf(item);
  if (item.linkId === LINK.review) return { input: 'one', choices: [choices.correct, choices.change] };
  if (item.type === 'boolean') return { input: 'one', choices: [choices.yes, choices.no] };
  if (item.type === 'integer' && min === 0 && max === 10) {
    return { input: 'scale', choices: Array.from({ length: max + 1 }, (_, score) => String(score)) };
  }
  if (hasEntries) return { input: 'one', choices: [choices.nothingElse] };
  return { input: 'one', choices: [...optionsOf(item, sheet.form).map(optionLabel), ...suggestionsOf(item)] };
}

/** The display items that stand directly before an item in its form. */
function instructionsBefore({ item, parent }: Field, { form }: Sheet): string[] {
  const siblings = (parent?.item ?? form).item ?? [];
  const before = siblings.slice(0, siblings.indexOf(item));
  const shown = before.slice(before.findLastIndex(({ type }) => type !== 'display') + 1);
  return shown.flatMap(({ text, enableWhen }) => (enableWhen ? [] : (text ?? [])));
}

function single(
  asks: Ask[],
  first: Ask,
  findings: Finding[],
  sheet: Sheet,
  content: IntakeContent,
): Omit<Question, 'asks'> {
  const { item } = first.field;
  const { wording } = content;
  const subjects = asks.flatMap((ask) => subjectsOf(ask, findings));
  const names = subjects.map(({ complaint, concept, name }) =>
    complaint && !concept ? wording.unnamedComplaint : name,
  );
  const more = subjects.length > 0 ? hintOf(item, 'ask-more-as') : undefined;
  const again = isRephrased(first) && asks.length === 1 ? hintOf(item, 'ask-again-as') : undefined;
  const template = more ?? again ?? hintOf(item, 'ask-as') ?? textOf(item);
  const question = fill(template, { subject: names.length > 0 ? allOf(names) : wording.unnamedComplaint });
  const text = [...(isRephrased(first) ? [] : instructionsBefore(first.field, sheet)), question].join('\n');
  const offer = offerFor(first, more !== undefined, sheet, content);
  if (item.linkId !== LINK.review) return { text, ...offer };
  if (again)
    return {
      text,
      input: 'one',
      choices: [...reopenable(sheet, content).map((field) => labelOf(field.item)), wording.choices.correct],
    };
  const summary = bullets(notedIn(sheet, content).map(({ label, text: noted }) => `${label}: ${noted}`));
  return { text: `${wording.summary.lead}\n${summary}\n${text}`, ...offer };
}

export function phrase(asks: Ask[], sheet: Sheet, content: IntakeContent): Question | undefined {
  const [first] = asks;
  if (!first) return undefined;
  const findings = findingsOf(sheet, content.terminology);
  const doubted = first.doubted && subjectsOf(first, findings)[0];
  if (doubted) return confirmation(doubted, content);

  const described = asks.map((ask): Asked => {
    const { item, instance } = ask.field;
    const code =
      item.type === 'boolean'
        ? item.code?.[0]
        : isSocrates(item.linkId)
          ? subjectsOf(ask, findings)[0]?.coding
          : undefined;
    return { linkId: item.linkId, text: textOf(item), code: code as Code | undefined, instance };
  });
  const isChecklist = first.field.item.type === 'boolean' && batchOf(first.field) !== undefined;
  return {
    ...(isChecklist ? checklist(asks, first, sheet, content) : single(asks, first, findings, sheet, content)),
    asks: described,
  };
}
