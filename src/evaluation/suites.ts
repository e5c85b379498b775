// The kinds of evaluation. Opening one reads and checks its file, so a fault shows before anything has run.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Protocol, protocolNamed, readProtocol } from '../agents/radiology/index.js';
import { type Department, readDirectory, SHIPPED_DIRECTORIES, shippedDirectory } from '../agents/triage/index.js';
import { packagePath } from '../core/content.js';
import { digestOf } from '../core/digest.js';
import { type Bench, type Player, PLAYERS } from './bench.js';
import { type CaseFile, type CaseFormat, type Header, readCaseFile } from './cases/case-file.js';
import { evaluateIntake, SCENARIO_FORMAT } from './intake/index.js';
import { evaluatePatient, evaluateQuestions, PATIENT_FORMAT, QUESTION_FORMAT } from './patient/index.js';
import { evaluateRadiology, radiologyFormat } from './radiology/index.js';
import type { ORIGINS, Result, Scores } from './results.js';
import { sampleOf } from './scores/statistics.js';
import { evaluateTriage, imputeHistories, playersOf, triageFormat } from './triage/index.js';

export const KINDS = ['intake', 'triage', 'radiology', 'patient', 'questions'] as const;
export type Kind = (typeof KINDS)[number];

export type Suite = (bench: Bench) => Promise<Result[]>;

export interface SuiteOptions {
  seed: number;
  /** Runs a seeded sample of this many cases. */
  sample?: number;
  /** Both, if missing. */
  player?: Player;
  impute?: boolean;
  /** For a file that does not declare its own. */
  origin?: (typeof ORIGINS)[number];
  directory?: string;
  protocol?: string;
}

const SHIPPED: Record<Kind, string[]> = {
  intake: ['intake.yaml'],
  triage: ['triage-en.yaml', 'triage-zh.yaml'],
  radiology: ['radiology.yaml'],
  patient: ['patient.yaml'],
  questions: ['questions.jsonl'],
};

const TITLES: Record<Kind, string> = {
  intake: 'Intake',
  triage: 'Triage',
  radiology: 'Radiology',
  patient: 'Virtual patient',
  questions: 'Poor questions',
};

export const shippedFiles = (kind: Kind): string[] =>
  SHIPPED[kind].map((name) => packagePath('examples/evaluation', name));

/** A path inside a case file starts from that file's folder. An option serves a file that names none. */
function directoryFor(path: string, { directory }: Header, options: SuiteOptions): Department[] {
  const name = directory ?? options.directory ?? 'general-hospital';
  const shipped = SHIPPED_DIRECTORIES.find(({ id }) => id === name);
  return shipped
    ? shippedDirectory(shipped.id)
    : readDirectory(readFileSync(resolve(directory ? dirname(path) : '', name)), name);
}

function protocolFor(path: string, { protocol }: Header, options: SuiteOptions): Protocol {
  const name = protocol ?? options.protocol;
  return name && /\.(ya?ml|json)$/.test(name)
    ? readProtocol(resolve(protocol ? dirname(path) : '', name))
    : protocolNamed(name);
}

export function openSuite(kind: Kind, path: string, options: SuiteOptions): Suite {
  const players = options.player ? [options.player] : [...PLAYERS];
  function read<Case extends { id?: string }>(format: CaseFormat<Case>): CaseFile<Case> {
    const file = readCaseFile(path, format);
    return { ...file, cases: sampleOf(file.cases, options.sample, options.seed) };
  }
  const resultOf = ({ name, title, origin, source, cases }: CaseFile<object>, scores: Scores): Result => ({
    kind,
    title: title ?? TITLES[kind],
    file: name,
    digest: digestOf(cases),
    origin: origin ?? options.origin ?? 'undeclared',
    source,
    cases: cases.map(({ id }) => id),
    ...scores,
  });

  switch (kind) {
    case 'intake': {
      const file = read(SCENARIO_FORMAT);
      return async (bench) => {
        const results: Result[] = [];
        for (const player of players)
          results.push({ ...resultOf(file, await evaluateIntake(file.cases, player, bench)), player });
        return results;
      };
    }
    case 'triage': {
      const file = read(triageFormat((header) => directoryFor(path, header, options)));
      return async (bench) => {
        const imputed =
          options.impute && players.includes('virtual')
            ? await imputeHistories(file.cases, bench)
            : new Map<string, string>();
        const set = { cases: file.cases, directory: directoryFor(path, file, options), imputed };
        const results: Result[] = [];
        for (const player of playersOf(set, players, bench)) {
          const marks = player === 'virtual' && imputed.size > 0 && { imputed: [...imputed.keys()] };
          results.push({ ...resultOf(file, await evaluateTriage(set, player, bench)), player, ...marks });
        }
        return results;
      };
    }
    case 'radiology': {
      const file = read(radiologyFormat((header) => protocolFor(path, header, options)));
      return async (bench) => [
        resultOf(file, await evaluateRadiology(file.cases, protocolFor(path, file, options), bench)),
      ];
    }
    case 'patient': {
      const file = read(PATIENT_FORMAT);
      return async (bench) => [resultOf(file, await evaluatePatient(file.cases, bench))];
    }
    case 'questions': {
      const file = read(QUESTION_FORMAT);
      return async (bench) => [resultOf(file, await evaluateQuestions(file.cases, bench))];
    }
  }
}
