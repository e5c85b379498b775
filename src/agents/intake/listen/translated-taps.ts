// A tapped choice is turned back into the form's own words before it is read, so that it means the same in every voice.
import { optionsOf } from '../../../clinical/forms/index.js';
import { reopenable } from '../ask/plan.js';
import type { IntakeContent } from '../content.js';
import { labelOf, LINK, optionLabel, suggestionsOf, textOf } from '../items.js';
import { spokenLabel, spokenOption, spokenSuggestions, spokenText } from '../spoken.js';
import type { Exchange, Update } from '../update.js';
import { isSameText } from './taps.js';

export interface SourceTap {
  text: string;
  /** The words that were sent, for words of `text`. */
  asSent: (quote: string) => string;
}

type Pair = [spoken: string, source: string | undefined];

function offered({ sheet, asks }: Exchange, spoken: IntakeContent, source: IntakeContent): Pair[] {
  const items = asks.flatMap(({ field, doubted }) => (doubted ? [] : field.item));
  const choices: Record<string, string> = source.wording.choices;
  return [
    ...items.flatMap((item): Pair[] => [
      ...optionsOf(item, sheet.form).map((option): Pair => [spokenOption(option, spoken), optionLabel(option)]),
      ...spokenSuggestions(item, spoken).map((text, at): Pair => [text, suggestionsOf(item)[at]]),
      ...(item.type === 'boolean' ? [[spokenText(item, spoken), textOf(item)] satisfies Pair] : []),
      ...(item.linkId === LINK.review ? reopenable(sheet, source) : []).map((field): Pair => [
        spokenLabel(field.item, spoken),
        labelOf(field.item),
      ]),
    ]),
    ...Object.entries(spoken.wording.choices).map(([key, text]): Pair => [text, choices[key]]),
  ];
}

/** Undefined unless every line of the message is something that the question offered. */
export function sourceTapOf(exchange: Exchange, spoken: IntakeContent, source: IntakeContent): SourceTap | undefined {
  const pairs = offered(exchange, spoken, source);
  const sent = exchange.text.split('\n').map((line) => line.trim());
  const lines = sent.flatMap((line) => {
    const [shown, original] = pairs.find(([text]) => isSameText(text, line)) ?? [];
    return shown === original ? (original === undefined ? [] : line) : (original ?? []);
  });
  if (lines.length < sent.length) return undefined;
  return {
    text: lines.join('\n'),
    asSent: (quote) =>
      exchange.text.includes(quote) ? quote : (sent[lines.findIndex((line) => line.includes(quote))] ?? exchange.text),
  };
}

/** The update citing the words that were sent. Its value stays in the words of the form, which staff can read. */
export function citingWhatWasSent(update: Update, { asSent }: SourceTap): Update {
  const quote = asSent(update.quote);
  if (quote === update.quote) return update;
  if (update.type !== 'answer') return { ...update, quote };
  const remarks = update.remarks?.map(asSent).filter((remark) => remark !== quote);
  return { ...update, quote, remarks };
}
