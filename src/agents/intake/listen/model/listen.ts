// The Conversation Agent with a language model. It adds to the built-in reading, and is never trusted over it.
import type { Intent, Reading } from '../../../../clinical/language/index.js';
import type { Models, ModelUse } from '../../../model/index.js';
import type { RedFlag } from '../../../triage/index.js';
import type { IntakeContent } from '../../content.js';
import { isDanger, isSocrates } from '../../items.js';
import type { AnswerUpdate, Interpretation, ReadExchange, Update } from '../../update.js';
import { interpretBuiltIn } from '../built-in.js';
import type { WeighedFact } from '../volunteered.js';
import { type CheckedReply, checkConversation } from './check.js';
import { conversationInput } from './input.js';
import { CONVERSATION_REPLY } from './reply.js';
import { isForeign, ordersIn, overlap, type Weighing, weighFacts } from './weigh.js';

export interface ModelHearing {
  use: ModelUse;
  /** Missing where the model failed, and the built-in engine takes the turn. */
  heard?: Interpretation;
  /** The reading with the model's facts, for the red-flag rules. */
  reading?: Reading;
  redFlags: RedFlag[];
  /** Set where the patient writes in a language that the built-in engine lacks. */
  language?: string;
  next?: CheckedReply['next'];
}

/** In English a model may only hold the interview up. It cannot deny, confirm or end anything by its own reading. */
const HARMLESS_INTENTS: (Intent | undefined)[] = ['why', 'puzzled'];

function intentOf(reply: CheckedReply, weighing: Weighing, { asks: [ask] }: ReadExchange): Reading['intent'] {
  const { text, reading } = weighing;
  const raisesAlarm = reply.intent === 'yes' && isDanger(ask?.field.item.linkId ?? '');
  const isTaken =
    isForeign(reply, weighing) || raisesAlarm || (HARMLESS_INTENTS.includes(reply.intent) && text.includes('?'));
  return (
    reading.intent ??
    (reply.intent && isTaken ? { kind: reply.intent, quote: text, start: 0, end: text.length } : undefined)
  );
}

/** A plain no in another language denies all that was asked, and a plain yes affirms it if it was one thing. */
function verdictsOf(
  intent: Reading['intent'],
  { context: { options = [] }, reading }: Weighing,
  facts: WeighedFact[],
): Reading['verdicts'] {
  const isPlain = intent && reading.verdicts.length === 0 && !facts.some(({ status }) => status === 'present');
  if (!isPlain || !(intent.kind === 'no' || (intent.kind === 'yes' && options.length === 1))) return [];
  return options.map(({ id }) => ({ ...intent, id, status: intent.kind === 'no' ? 'absent' : 'present' }));
}

/** The model's answers to items that the built-in engine left open. */
function furtherAnswers(
  reply: CheckedReply,
  own: Update[],
  weighing: Weighing,
  { sheet, asks }: ReadExchange,
): AnswerUpdate[] {
  const orders = ordersIn(weighing);
  const foreign = isForeign(reply, weighing);
  const isAllowed = ({ linkId, instance, value, quote }: AnswerUpdate): boolean => {
    const field = sheet.field(linkId, instance);
    if (isDanger(linkId) && value.valueBoolean) return true;
    const wasAsked = asks.some((ask) => ask.field.node === field?.node && !ask.doubted);
    const fillsSocrates = isSocrates(linkId) && value.valueString !== undefined && !field?.node.answer?.length;
    if (foreign) return wasAsked || fillsSocrates;
    // In English the model may file a whole clause that the reader could not. It gives no code or number of its own.
    return fillsSocrates && weighing.reading.unread.some((clause) => quote.includes(clause.quote));
  };
  return reply.answers
    .filter((answer) => isAllowed(answer) && !orders.some((order) => overlap(order, answer)))
    .filter(
      ({ linkId, value }) =>
        (isDanger(linkId) && value.valueBoolean) ||
        !own.some((update) => 'linkId' in update && update.linkId === linkId),
    )
    .map(({ type, linkId, instance, value, quote }) => ({ type, linkId, instance, value, quote, by: weighing.by }));
}

function hear(
  reply: CheckedReply,
  weighing: Weighing,
  exchange: ReadExchange,
  content: IntakeContent,
): Pick<ModelHearing, 'heard' | 'reading'> {
  const { reading: own } = weighing;
  const foreign = isForeign(reply, weighing);
  // New guesses in answer to "do you mean...?" could go on for ever.
  const facts: WeighedFact[] = exchange.asks[0]?.doubted ? own.facts : weighFacts(reply, weighing);
  const understood = foreign ? [...facts, ...reply.answers] : [];
  const intent = intentOf(reply, weighing, exchange);
  const isBareReply = foreign && intent !== undefined && exchange.text.length <= 20;
  const reading: Reading = {
    ...own,
    facts,
    intent,
    verdicts: [...own.verdicts, ...(foreign ? verdictsOf(intent, weighing, facts) : [])],
    corrects: own.corrects || (foreign && reply.corrects),
    unread: own.unread.filter((clause) => !isBareReply && !understood.some((quote) => overlap(clause, quote))),
  };
  const heard = interpretBuiltIn({ ...exchange, reading }, content);
  const answers = furtherAnswers(reply, heard.updates, weighing, exchange);
  const isReplaced = (update: Update): boolean =>
    update.type === 'words'
      ? answers.some(({ quote }) => quote.includes(update.quote))
      : 'linkId' in update && answers.some(({ linkId }) => linkId === update.linkId);
  return {
    reading,
    heard: { ...heard, updates: [...heard.updates.filter((update) => !isReplaced(update)), ...answers] },
  };
}

export async function listenWithModel(
  exchange: ReadExchange,
  models: Models,
  content: IntakeContent,
): Promise<ModelHearing> {
  const { sheet, text, context, reading } = exchange;
  const { reader, terminology, noteWording } = content;
  const { use, result: reply } = await models.run({
    agent: 'conversation',
    schema: CONVERSATION_REPLY,
    input: conversationInput(exchange, content),
    check: (replied, reject) => checkConversation(replied, { text, sheet, reader, terminology, reject }),
  });
  if (!reply) return { use, redFlags: [] };
  const weighing: Weighing = {
    text,
    context,
    reading,
    terminology,
    language: content.language,
    by: { engine: use.engine, prompt: use.prompt },
  };
  const { emergency, language, next } = reply;
  return {
    use,
    ...hear(reply, weighing, exchange, content),
    redFlags: emergency
      ? [{ ...emergency, id: `model: ${emergency.quote}`, label: noteWording.modelFlags[emergency.advice] }]
      : [],
    language: isForeign(reply, weighing) ? language : undefined,
    next,
  };
}
