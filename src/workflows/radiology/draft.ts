// A draft is what an engine read, and what staff changed. The report to be signed follows from the two.
import type { Identifier } from '@medplum/fhirtypes';
import type { ModelUse } from '../../agents/model/index.js';
import {
  type Contradiction,
  type Finding,
  protocolNamed,
  type Radiology,
  reviseReport,
  type Step,
  type StructuredReport,
} from '../../agents/radiology/index.js';
import { digestOf } from '../../core/digest.js';
import { AnteroomError } from '../../core/errors.js';
import type { LoggedEdit, ReviewContradiction } from './views.js';

export const MOST_FINDINGS = 150;
/** Every finding quotes its sentences, so one endless sentence would be stored once for each. */
const MOST_QUOTED = 100_000;

// FHIR's strings cannot hold these, and a printed report's form feed is among them.
const UNSTORABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu;

/** A report as it was posted. */
export interface Study {
  text: string;
  accession?: Identifier;
  /** When the study was done. */
  effective?: string;
}

export interface Reading {
  report: StructuredReport;
  trace: Step[];
  engine: string;
  uses: ModelUse[];
}

export interface Draft extends Study {
  reading: Reading;
  /** Findings that staff added, and those that they corrected, under the ids of the reading. */
  stated: Finding[];
  dropped: string[];
  /** The ids of contradictions. */
  settled: string[];
  edits: LoggedEdit[];
  awaitsModel: boolean;
  notices: string[];
}

export async function readReport(radiology: Radiology, text: string, protocol?: string): Promise<Reading> {
  // Spaces of the same length keep every offset true of the original.
  const storable = text.replace(UNSTORABLE, (found) => ' '.repeat(found.length));
  const { report, trace, engine, uses } = await radiology.structure(storable, protocol);
  return { report, trace, engine, uses };
}

export function isReviewable({ report: { findings } }: Reading): boolean {
  const quoted = findings.flatMap(({ mentions }) => mentions).reduce((sum, { quote }) => sum + quote.length, 0);
  return findings.length <= MOST_FINDINGS && quoted <= MOST_QUOTED;
}

export function newDraft(study: Study, reading: Reading, awaitsModel = false): Draft {
  if (!isReviewable(reading)) {
    throw new AnteroomError(
      'too-long',
      `A draft holds at most ${MOST_FINDINGS} findings, which quote at most ${MOST_QUOTED.toLocaleString('en')} characters. Send one report at a time.`,
    );
  }
  return { ...study, reading, stated: [], dropped: [], settled: [], edits: [], awaitsModel, notices: [] };
}

/** Every finding as it now stands, the dropped ones included. */
export function findingsOf({ reading, stated }: Draft): Finding[] {
  return [...new Map([...reading.report.findings, ...stated].map((finding) => [finding.id, finding])).values()];
}

export const nextFindingId = (draft: Draft): string => `f${findingsOf(draft).length + 1}`;

function revised(draft: Draft): StructuredReport {
  const { report } = draft.reading;
  if (draft.stated.length + draft.dropped.length === 0) return report;
  const kept = findingsOf(draft).filter(({ id }) => !draft.dropped.includes(id));
  // A partly read sentence is cited from the start, so only a finding that staff added accounts for it.
  const added = kept.filter(({ id }) => !report.findings.some((finding) => finding.id === id));
  const cited = new Set(added.flatMap(({ mentions }) => mentions.map(({ start }) => start)));
  const unmatched = report.unmatched.filter(({ start }) => !cited.has(start));
  return reviseReport({ ...report, unmatched }, kept, protocolNamed(report.protocol.id));
}

/** The message names both findings, so a change to either makes it a new contradiction. */
const idOf = ({ findings, message }: Contradiction): string => digestOf([findings, message]);

export function contradictionsOf(draft: Draft): ReviewContradiction[] {
  return revised(draft).contradictions.map((one) => ({
    ...one,
    id: idOf(one),
    settled: draft.settled.includes(idOf(one)),
  }));
}

/** What a signature would write. Its contradictions are the unsettled ones. */
export function reportOf(draft: Draft): StructuredReport {
  const report = revised(draft);
  return { ...report, contradictions: report.contradictions.filter((one) => !draft.settled.includes(idOf(one))) };
}
