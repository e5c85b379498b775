import type { ColumnType } from 'kysely';
import type { Models } from '../../agents/model/index.js';
import type { PatientTurn, TeachingCase } from '../../agents/training/index.js';
import type { Clock } from '../../core/clock.js';
import { AnteroomError } from '../../core/errors.js';
import { type Caller, isBuiltInClient, type Role } from '../../platform/auth/index.js';
import type { Queries } from '../../platform/store/index.js';

type Json<Value> = ColumnType<Value, string, string>;

/** A turn, with the id that makes sending it twice harmless. */
export type StoredTurn = PatientTurn & { id: string };

// Training is not FHIR, so that no search, export or subscription can take it for a chart.
declare module '../../platform/store/database.js' {
  interface Tables {
    training_case: { id: string; version: number; content: Json<TeachingCase>; updated_at: Date };
    training_consultation: {
      id: string;
      student: string;
      /** The case as it stood at the start, so that a teacher's edit changes no consultation. */
      content: Json<TeachingCase>;
      turns: Json<StoredTurn[]>;
      started_at: Date;
      ended_at: Date | null;
    };
  }
}

export interface Training {
  db: Queries;
  clock: Clock;
  models?: Models;
}

const TEACHERS: Role[] = ['clinician', 'administrator'];
const LEARNERS: Role[] = [...TEACHERS, 'nurse', 'student'];

function userAmong(roles: Role[], { user, clientId }: Caller, refusal: string): string {
  if (!user || !roles.includes(user.role) || !isBuiltInClient(clientId)) throw new AnteroomError('forbidden', refusal);
  return user.reference;
}

export function requireTeacher(caller: Caller): void {
  userAmong(TEACHERS, caller, "Only a clinician or an administrator, in Anteroom's own pages, may see or edit a case.");
}

/** The reference of a user who may practise. */
export function learnerOf(caller: Caller): string {
  return userAmong(LEARNERS, caller, "Training is for students and clinical staff, in Anteroom's own pages.");
}
