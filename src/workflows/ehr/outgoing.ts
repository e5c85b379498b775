// A signed resource as one EHR takes it: under its ids, with the elements that its vendor's file allows.
import type { DocumentReference, Reference, Resource } from '@medplum/fhirtypes';
import { LOINC } from '../../core/canonical.js';
import type { Issuer, WriteRules } from '../../platform/ehr/index.js';
import { MARK_SYSTEM } from '../../platform/fhir/index.js';
import type { Referral } from '../triage/index.js';
import { compact } from './foreign-values.js';
import { triageResultOf } from './signed-facts.js';

export interface Destination {
  issuer: Issuer;
  /** The EHR's reference for each of ours that it knows. */
  references: Map<string, Reference>;
  /** The user who sends, whom Oracle insists on as a note's author. */
  sender: Reference;
  encounter?: Reference;
  identifier: { system: string; value: string };
  referral?: Referral;
}

const WHOSE_TRIAGE: Partial<Record<Referral['status'], string>> = {
  proposed: 'Proposed by Anteroom, and not confirmed by a clinician.',
  confirmed: 'Proposed by Anteroom, and confirmed by a clinician.',
  overridden: 'Chosen by a clinician.',
};

export const rulesFor = ({ rules }: Issuer, { resourceType }: Resource): WriteRules | undefined =>
  rules.writes[resourceType as keyof typeof rules.writes];

/** One of our ids would name nothing there, or someone else, so only its display travels. */
function withReferences(resource: Resource, references: Destination['references']): Resource {
  const replace = (_key: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.filter((one) => one !== undefined);
    const { reference, display } = (value ?? {}) as Reference;
    if (typeof reference !== 'string' || reference.startsWith('#')) return value;
    return references.get(reference) ?? (display ? { display } : undefined);
  };
  return JSON.parse(JSON.stringify(resource), replace) as Resource;
}

function noteFor(note: DocumentReference, to: Destination, { contentType }: WriteRules): DocumentReference {
  const { attachment } = note.content[0] ?? {};
  const triage = triageResultOf(to.referral);
  const text = [
    Buffer.from(attachment?.data ?? '', 'base64')
      .toString()
      .trimEnd(),
    triage && `Triage\n${triage}. ${WHOSE_TRIAGE[to.referral?.status ?? 'proposed']}`,
    `Anteroom reference: ${to.identifier.value}\n`,
  ];
  const data = Buffer.from(text.filter(Boolean).join('\n\n')).toString('base64');
  const { noteType } = to.issuer;
  return {
    ...note,
    type: noteType ? { coding: [{ system: LOINC, code: noteType }], text: note.type?.text } : note.type,
    author: [to.sender] as DocumentReference['author'],
    relatesTo: note.relatesTo?.filter(({ target }) => target),
    content: [{ attachment: { contentType: contentType ?? attachment?.contentType, title: attachment?.title, data } }],
    context: {
      ...note.context,
      encounter: (to.encounter && [to.encounter]) as NonNullable<DocumentReference['context']>['encounter'],
      period: { start: note.date, end: note.date },
    },
  };
}

function only(whole: object, paths: string[]): object {
  const kept = Object.entries(whole).flatMap(([name, value]: [string, object]) => {
    const inner = paths.filter((path) => path.startsWith(`${name}.`)).map((path) => path.slice(name.length + 1));
    if (value === undefined || (!paths.includes(name) && inner.length === 0)) return [];
    return [[name, inner.length > 0 ? only(value, inner) : value]];
  });
  return Object.fromEntries(kept) as object;
}

export function outgoing(signed: Resource, to: Destination, rules: WriteRules): Resource {
  const { id: _id, meta, ...content } = withReferences(signed, to.references);
  const security = meta?.security?.filter(({ system }) => system !== MARK_SYSTEM) ?? [];
  const resource = {
    ...(signed.resourceType === 'DocumentReference' ? noteFor(content as DocumentReference, to, rules) : content),
    // They cite turns of a transcript that stays here.
    extension: undefined,
    meta: security.length > 0 ? { security } : undefined,
    identifier: signed.resourceType === 'QuestionnaireResponse' ? to.identifier : [to.identifier],
  };
  const allowed = rules.elements ? only(resource, ['resourceType', ...rules.elements]) : resource;
  return compact(Object.assign(allowed as Resource, rules.fixed));
}
