import { z } from 'zod';
import type { Models, ModelUse } from '../../model/index.js';
import type { TeachingCase } from '../case/schema.js';
import { FAULTS, FORMS } from '../conversation.js';
import { findLeaks, findUnsupported } from '../rethinking.js';
import type { Draft, Situation } from '../speech/reply.js';

const RECENT_TURNS = 8;
const MOST_FACTS = 6;
const SPARE_CHARACTERS = 250;

const KIND = z.object({ form: z.enum(FORMS), faults: z.array(z.enum(FAULTS)) });
const CHOICE = z.object({ facts: z.array(z.string()) });
const REPLY = z.object({ reply: z.string() });
const REVIEW = z.object({ problems: z.array(z.string()) });

function dialogueOf({ conversation, message }: Situation): object {
  return {
    earlier: conversation.slice(-RECENT_TURNS).map(({ question, reply }) => ({ question, reply })),
    question: message,
  };
}

/** The Information Processing and Memory Agents, side by side. A model sees only what the patient knows. */
export async function understandWithModel(situation: Situation, models: Models, uses: ModelUse[]): Promise<Situation> {
  const { memory, character } = situation;
  const [kind, facts] = await Promise.all([
    models.run({
      agent: 'patient',
      step: 'question',
      schema: KIND,
      input: { ...dialogueOf(situation), patient: { age: character.age, sex: character.sex } },
      check: (reply) => ({ form: reply.form, faults: [...new Set(reply.faults)] }),
    }),
    models.run({
      agent: 'patient',
      step: 'memory',
      schema: CHOICE,
      input: {
        ...dialogueOf(situation),
        atOnce: character.factsAtOnce,
        facts: memory.facts.map(({ id, section, said, examples }) => ({
          id,
          section,
          text: said,
          example: examples[0],
        })),
      },
      check(reply, reject) {
        if (reply.facts.length > MOST_FACTS) reject(`Choose ${MOST_FACTS} facts at most.`);
        return [...new Set(reply.facts)].flatMap((id) => {
          const fact = memory.facts.find((one) => one.id === id);
          if (!fact) reject(`There is no fact "${id}".`);
          return fact ? [fact] : [];
        });
      },
    }),
  ]);
  uses.push(kind.use, facts.use);
  const isGuess = memory.secrets.find(situation.message).length > 0;
  const chosen = facts.result &&
    !isGuess && { facts: facts.result, unknown: facts.result.length > 0 ? [] : situation.recalled.unknown };
  return { ...situation, kind: kind.result ?? situation.kind, recalled: chosen || situation.recalled };
}

interface Brief {
  situation: Situation;
  /** The built-in reply, which settles what is to be said. */
  draft: Draft;
  teachingCase: TeachingCase;
}

/** The Generation and Rethinking Agents. Undefined where no reply passed, so that the built-in one goes out. */
export async function replyWithModel(
  { situation, draft, teachingCase }: Brief,
  models: Models,
  uses: ModelUse[],
): Promise<string | undefined> {
  const { character, kind, conversation } = situation;
  const input = {
    ...dialogueOf(situation),
    character: {
      speaker: character.speaker,
      age: character.age,
      sex: character.sex,
      traits: character.traits,
      rules: character.rules,
    },
    kind,
    gist: draft.reply,
    notNoticed: [...new Set(conversation.flatMap(({ unknown }) => unknown))],
  };
  const written = await models.run({
    agent: 'patient',
    step: 'reply',
    schema: REPLY,
    input,
    check({ reply }, reject) {
      if (!reply.trim()) reject('The reply is empty.');
      if (reply.length > draft.reply.length + SPARE_CHARACTERS) reject('Say less.');
      if (findLeaks(teachingCase, reply).length > 0)
        reject('Name no illness, finding or treatment that `gist` does not.');
      for (const words of findUnsupported(teachingCase, reply)) reject(`The case does not say "${words}".`);
      return reply.trim();
    },
  });
  uses.push(written.use);
  if (written.result === undefined) return undefined;
  const review = await models.run({
    agent: 'patient',
    step: 'rethink',
    schema: REVIEW,
    input: { ...input, reply: written.result },
    check: ({ problems }) => problems,
  });
  uses.push(review.use);
  return review.result?.length === 0 ? written.result : undefined;
}
