// What a model is told of the patient and the hospital.
import { BASE_LANGUAGE } from '../../../clinical/language/index.js';
import { DAYS_A_YEAR } from '../../../core/clock.js';
import { guidanceFor, type RankedDepartment } from '../departments/index.js';
import type { History } from '../history.js';
import { listQuestions } from '../inquiry/index.js';

const GUIDED_CANDIDATES = 5;

function ageOf(days: number | undefined): string | null {
  if (days === undefined) return null;
  return days < 2 * DAYS_A_YEAR ? `${days} days` : `${Math.floor(days / DAYS_A_YEAR)} years`;
}

export function describeHistory({ person, accounts, findings, details, redFlags, answers }: History): object {
  return {
    age: ageOf(person.ageInDays),
    sex: person.sex ?? null,
    said: accounts.map(({ text }) => text),
    findings: findings.map(({ kind, status, doubtful, concept, text, complaint }) => ({
      kind,
      status: doubtful ? 'uncertain' : status,
      name: concept?.coding.display ?? text,
      complaint,
    })),
    details: details.map(({ aspect, quote }) => ({ aspect, quote })),
    redFlags: redFlags.map(({ label }) => label),
    answered: listQuestions().flatMap(({ id, text }) =>
      answers[id] ? { question: text[BASE_LANGUAGE], answer: answers[id] } : [],
    ),
  };
}

export const guidanceOn = (ranked: RankedDepartment[]): ReturnType<typeof guidanceFor> =>
  guidanceFor([...new Set(ranked.slice(0, GUIDED_CANDIDATES).map(({ specialty }) => specialty))]);
