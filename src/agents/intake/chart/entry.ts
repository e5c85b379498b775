import type {
  CodeableConcept,
  Coding,
  Encounter,
  Patient,
  Practitioner,
  Reference,
  Resource,
} from '@medplum/fhirtypes';
import type { Answer } from '../../../clinical/forms/index.js';
import { canonical } from '../../../core/canonical.js';
import { BUILT_IN, CLINICIAN, MEANING, SOURCE, TAPPED } from '../annotations.js';
import type { Finding } from '../findings.js';

/** Whose chart is written, and on whose word. */
export interface Charting {
  patient: Reference<Patient>;
  encounter?: Reference<Encounter>;
  /** Who signs. Missing for a draft that nobody has reviewed. */
  clinician?: Reference<Practitioner>;
  /** The reviewed response that the entries derive from. */
  response: string;
  /** When the patient said it. */
  reported: string;
}

/** A resource for the chart, and the answer that it states. */
export interface ChartEntry {
  answer: Answer;
  resource: Resource;
}

export const terminologyCode = (system: string, code: string, display: string): CodeableConcept => ({
  coding: [{ system: `http://terminology.hl7.org/CodeSystem/${system}`, code, display }],
});

const provenanceLabel = (code: string, display: string): Coding => ({
  system: 'http://terminology.hl7.org/CodeSystem/v3-ObservationValue',
  code,
  display,
});
export const PATIENT_REPORTED = provenanceLabel('PATRPT', 'patient reported');
const CLINICIAN_ASSERTED = provenanceLabel('CLINAST', 'clinician asserted');
export const AI_ASSERTED = provenanceLabel('AIAST', 'Artificial Intelligence asserted');

export const isModel = (engine: string | undefined): boolean =>
  engine !== undefined && ![BUILT_IN, TAPPED, CLINICIAN].includes(engine);

export const profileOf = (name: string): string => canonical('StructureDefinition', name);

/** The profile, labels and citation that every entry carries. */
export function stamp(profile: string, answer: Answer): Pick<Patient, 'meta' | 'extension'> {
  const source = SOURCE.get(answer);
  const security = [
    ...(source?.quote === undefined ? [] : [PATIENT_REPORTED]),
    ...(source?.engine === CLINICIAN ? [CLINICIAN_ASSERTED] : []),
    ...(isModel(source?.engine) ? [AI_ASSERTED] : []),
  ];
  const stamped: Pick<Patient, 'meta' | 'extension'> = {
    meta: { profile: [profileOf(profile)], ...(security.length > 0 && { security }) },
  };
  if (source) SOURCE.set(stamped, source);
  return stamped;
}

/** Whose statement it is: the patient's, unless the clinician added it. */
export function informantOf(answer: Answer, { patient, clinician }: Charting): Reference<Patient | Practitioner> {
  return SOURCE.get(answer)?.quote === undefined && clinician ? clinician : patient;
}

/** The code with the patient's word for it, or their words alone. */
export function conceptOf({ coding, term, answer }: Finding): CodeableConcept {
  const said = MEANING.get(answer)?.said;
  const text =
    said && said.toLowerCase() !== term.toLowerCase() && coding?.system?.includes('rxnorm')
      ? `${term} (${said})`
      : term;
  return { ...(coding && { coding: [coding] }), text };
}
