import { askPatient, type PatientTurn, type TeachingCase } from '../../agents/training/index.js';
import type { Bench } from '../bench.js';

/** One conversation with the virtual patient, who remembers its earlier turns. */
export function openPatient(teachingCase: TeachingCase, { models }: Bench): (question: string) => Promise<PatientTurn> {
  const conversation: PatientTurn[] = [];
  return async (question) => {
    const turn = await askPatient({ case: teachingCase, conversation, question, models });
    conversation.push(turn);
    return turn;
  };
}
