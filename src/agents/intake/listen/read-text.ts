import type { Context, Reading } from '../../../clinical/language/index.js';
import type { IntakeContent } from '../content.js';
import { checkConversation } from './model/check.js';
import { CONVERSATION_REPLY } from './model/reply.js';
import { weighFacts } from './model/weigh.js';
import type { WeighedFact } from './volunteered.js';

/** Reads one text outside any interview, with whichever engines there are. */
export async function readText(
  text: string,
  context: Context,
  { reader, terminology, models }: Pick<IntakeContent, 'reader' | 'terminology' | 'models'>,
): Promise<Omit<Reading, 'facts'> & { facts: WeighedFact[] }> {
  const reading = reader.read(text, context);
  if (!models?.serves('conversation')) return reading;
  const { use, result: reply } = await models.run({
    agent: 'conversation',
    schema: CONVERSATION_REPLY,
    input: {
      recorded: [],
      asked: context.question ? { text: context.question, items: [] } : null,
      open: [],
      message: text,
    },
    check: (replied, reject) => checkConversation(replied, { text, reader, terminology, reject }),
  });
  const by = { engine: use.engine, prompt: use.prompt };
  return reply ? { ...reading, facts: weighFacts(reply, { text, context, reading, terminology, by }) } : reading;
}
