import { optionsOf, valueOf } from '../../../clinical/forms/index.js';
import type { Intent } from '../../../clinical/language/index.js';
import type { IntakeContent } from '../content.js';
import { TAPPED } from '../annotations.js';
import { reopenable } from '../ask/plan.js';
import { wordsIn } from '../guards.js';
import { labelOf, LINK, optionLabel, textOf } from '../items.js';
import type { Exchange, Interpretation, Update } from '../update.js';
import type { Wording } from '../wording.js';

export const isSameText = (a: string, b: string): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();

function intentTapped(text: string, { choices }: Wording): Intent | undefined {
  const intents: [string, Intent][] = [
    [choices.unsure, 'unsure'],
    [choices.decline, 'decline'],
    [choices.why, 'why'],
    [choices.finish, 'finish'],
    [choices.correct, 'yes'],
    [choices.change, 'no'],
    [choices.goOn, 'yes'],
    [choices.misunderstood, 'puzzled'],
  ];
  return intents.find(([label]) => isSameText(label, text))?.[1];
}

/** Ticked boxes come one a line, and those left unticked are denied. */
function boxesTicked({ asks, text }: Exchange, { choices }: Wording): Update[] | undefined {
  const items = asks.flatMap(({ field, doubted }) => (field.item.type === 'boolean' && !doubted ? field : []));
  if (items.length === 0 || items[0]?.item.linkId === LINK.review) return undefined;
  const lines = isSameText(text, choices.noneOfThese) ? [] : text.split('\n').map((line) => line.trim());
  if (!lines.every((line) => items.some(({ item }) => isSameText(textOf(item), line)))) return undefined;
  return items.map(({ item, instance }) => {
    const ticked = lines.find((line) => isSameText(textOf(item), line));
    return {
      type: 'answer',
      linkId: item.linkId,
      instance,
      value: { valueBoolean: Boolean(ticked) },
      quote: ticked ?? text,
    };
  });
}

function optionTapped({ sheet, asks: [ask], text }: Exchange): Update[] | undefined {
  if (!ask || ask.doubted) return undefined;
  const { item, instance } = ask.field;
  const option = optionsOf(item, sheet.form).find((one) => isSameText(optionLabel(one), text));
  return option && [{ type: 'answer', linkId: item.linkId, instance, value: valueOf(option), quote: text }];
}

function itemToChange({ sheet, asks: [ask], text }: Exchange, content: IntakeContent): Update[] | undefined {
  if (ask?.field.item.linkId !== LINK.review) return undefined;
  const field = reopenable(sheet, content).find(({ item }) => isSameText(labelOf(item), text));
  return field && [{ type: 'reopen', linkId: field.item.linkId, instance: field.instance, quote: text }];
}

/** "Please carry on", and nothing like "I can't carry on". */
function saysGoOn(text: string, { goOnPhrases, fillerWords }: Wording): boolean {
  const meant = (words: string): string =>
    wordsIn(words)
      .filter((word) => !fillerWords.flatMap(wordsIn).includes(word))
      .join(' ');
  return goOnPhrases.some((phrase) => meant(phrase) === meant(text));
}

/** A message that is exactly one of the offered choices needs no engine to read it. */
export function readTap(exchange: Exchange, content: IntakeContent): Interpretation | undefined {
  const { wording } = content;
  const updates = optionTapped(exchange) ?? boxesTicked(exchange, wording) ?? itemToChange(exchange, content);
  const goesOn = exchange.asks.length === 0 && saysGoOn(exchange.text, wording);
  const intent = updates ? undefined : goesOn ? 'yes' : intentTapped(exchange.text, wording);
  return (updates ?? intent) && { engine: TAPPED, updates: updates ?? [], intent, corrects: false };
}
