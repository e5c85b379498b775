import type { Debrief, TeachingCase } from '../../agents/training/index.js';

export type {
  Barrier,
  CaseFact,
  CharacterSettings,
  Debrief,
  Section,
  TeachingCase,
  Temperament,
} from '../../agents/training/index.js';

/** All that a student sees of a case before the debrief. */
export interface CaseCard {
  id: string;
  title: string;
  specialty?: string;
  /** Such as "Female, 34 years". */
  person: string;
  shipped: boolean;
}

export interface ConsultationCard {
  id: string;
  title: string;
  startedAt: string;
  ended: boolean;
}

export interface TrainingHome {
  cases: CaseCard[];
  consultations: ConsultationCard[];
}

/** For teachers alone. */
export interface CaseView {
  case: TeachingCase;
  /** Missing for a draft or a shipped case, which is saved as a new one. */
  version?: number;
  /** What the patient would say, by fact id. */
  spoken: Record<string, string>;
  rules: string[];
}

export interface ConsultationView extends ConsultationCard {
  person: string;
  speaker: 'patient' | 'parent';
  turns: { question: string; reply: string }[];
  debrief?: Debrief;
}
