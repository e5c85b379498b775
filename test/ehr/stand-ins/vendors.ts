// Each vendor's documented rules, written apart from guidance/vendors so that they can find a fault in it.
import { randomBytes, randomInt } from 'node:crypto';
import { outcome } from './fhir.js';

const codeOf = (concept) => concept?.coding?.[0]?.code;
const codedIn = (concept, system) => concept?.coding?.some((coding) => system.test(coding.system));
const oneManifestation = ({ reaction = [] }) => reaction.every(({ manifestation }) => manifestation.length === 1);

export const EPIC = {
  path: '/interconnect/api/FHIR/R4',
  tokenSeconds: 300,
  refreshes: false,
  newId: () => `e${randomBytes(66).toString('base64url').replaceAll('_', '.')}`,
  locationOf: (_ehr, { resourceType, id }) => `${resourceType}/${id}`,
  awaitsReconciliation: ['AllergyIntolerance', 'Condition'],
  searchFault: (type, { category }) =>
    ['Observation', 'Condition'].includes(type) && !category && 'category is required.',
  noticesFor: (matches) =>
    matches.length === 0 ? [outcome('warning', '4101', 'Resource request returns no results.')] : [],
  creates: {
    DocumentReference: (note, { ehr, grant }) => ({
      'status must be current.': note.status === 'current',
      'A LOINC note type is required.': codedIn(note.type, /loinc/),
      'This note type is not configured.': (ehr.noteTypes ?? [codeOf(note.type)]).includes(codeOf(note.type)),
      'An encounter of this patient is required.': ehr
        .chart(grant.patient, 'Encounter')
        .some(({ id }) => note.context?.encounter?.[0].reference === `Encounter/${id}`),
      'One text/plain attachment is required.':
        note.content.length === 1 && note.content[0].attachment.contentType === 'text/plain',
    }),
    AllergyIntolerance: (allergy) => ({
      'A code is required.': codeOf(allergy.code),
      'clinicalStatus must be active.': codeOf(allergy.clinicalStatus) === 'active',
      'verificationStatus must be unconfirmed.':
        (codeOf(allergy.verificationStatus) ?? 'unconfirmed') === 'unconfirmed',
      'A reaction has one manifestation.': oneManifestation(allergy),
    }),
    Condition: (problem) => ({
      'A SNOMED CT or ICD-10 code is required.': codedIn(problem.code, /snomed|icd-10/),
      'A display or text is required.': problem.code.text ?? problem.code.coding?.[0].display,
      'verificationStatus can only be provisional.':
        (codeOf(problem.verificationStatus) ?? 'provisional') === 'provisional',
      'A note has up to 450 characters.': (problem.note ?? []).every(
        ({ text }, index) => index === 0 && text.length <= 450,
      ),
    }),
  },
};

const wasNeverTrue = ({ verificationStatus }) => ['refuted', 'entered-in-error'].includes(codeOf(verificationStatus));

export const ORACLE = {
  path: '/r4/tenant-one',
  tokenSeconds: 570,
  refreshes: true,
  newId: () => String(randomInt(10_000_000, 99_999_999)),
  locationOf: (ehr, { resourceType, id }) => `${ehr.iss}/${resourceType}/${id}`,
  creates: {
    DocumentReference: (note, { grant }) => ({
      'status must be current.': note.status === 'current',
      'docStatus must be final.': note.docStatus === 'final',
      'type must have one coding.': note.type.coding.length === 1,
      'author must be the user who is signed in.': note.author?.[0].reference === grant.user,
      'One attachment with a charset is required.':
        note.content.length === 1 && note.content[0].attachment.contentType === 'text/plain;charset=utf-8',
      'context.period.end is required.': note.context?.period?.end,
      'Every date needs a time.': !/"\d{4}-\d\d-\d\d"/.test(JSON.stringify(note)),
    }),
    AllergyIntolerance: (allergy) => ({
      'clinicalStatus and code are required.': codeOf(allergy.clinicalStatus) && allergy.code,
      'A reaction has one manifestation.': oneManifestation(allergy),
      'biologic is not supported.': !allergy.category?.includes('biologic'),
      'This verificationStatus cannot be created.': !wasNeverTrue(allergy),
    }),
    Condition: (problem) => ({
      'clinicalStatus and code are required.': codeOf(problem.clinicalStatus) && problem.code,
      'One category, problem-list-item, is required.':
        problem.category?.length === 1 && codeOf(problem.category[0]) === 'problem-list-item',
      'This verificationStatus cannot be created.': !wasNeverTrue(problem),
    }),
  },
};
