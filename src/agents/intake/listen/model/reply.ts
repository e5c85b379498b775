import { z } from 'zod';

const FINDING = z.strictObject({
  quote: z.string(),
  words: z.string(),
  kind: z.enum(['symptom', 'allergy', 'medication', 'condition', 'procedure', 'family-history']),
  name: z.string(),
  status: z.enum(['present', 'absent', 'uncertain', 'stopped']),
  detail: z.string().nullable(),
  relative: z.string().nullable(),
});

const ANSWER = z.strictObject({
  quote: z.string(),
  linkId: z.string(),
  instance: z.number().nullable(),
  value: z.string().nullable(),
});

/** What the Conversation Agent's model returns. It has no place for a code, or for lowering an urgency. */
export const CONVERSATION_REPLY = z.strictObject({
  language: z.string(),
  intent: z.enum(['other', 'yes', 'no', 'unsure', 'decline', 'why', 'puzzled', 'finish']),
  corrects: z.boolean(),
  findings: z.array(FINDING),
  answers: z.array(ANSWER),
  emergency: z.strictObject({ quote: z.string(), advice: z.enum(['emergency', 'crisis']) }).nullable(),
  next: z.strictObject({ question: z.string(), wording: z.string() }).nullable(),
});

export type ConversationReply = z.output<typeof CONVERSATION_REPLY>;
export type RepliedFinding = z.output<typeof FINDING>;
export type RepliedAnswer = z.output<typeof ANSWER>;
