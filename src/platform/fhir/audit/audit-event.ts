import type { AuditEvent, AuditEventAgent, AuditEventEntity, Coding } from '@medplum/fhirtypes';
import { canonical } from '../../../core/canonical.js';

export interface AuditRow {
  key: string;
  recorded: Date;
  interaction: string;
  action: AuditEvent['action'];
  outcome: AuditEvent['outcome'];
  client: string | null;
  agent: string | null;
  agent_name: string | null;
  address: string | null;
  patient: string | null;
  entities: string[];
  detail: string | null;
}

export const SYSTEMS = {
  type: 'http://terminology.hl7.org/CodeSystem/audit-event-type',
  subtype: 'http://hl7.org/fhir/restful-interaction',
  action: 'http://hl7.org/fhir/audit-event-action',
  outcome: 'http://hl7.org/fhir/audit-event-outcome',
  role: 'http://terminology.hl7.org/CodeSystem/object-role',
} as const;

const dicom = (code: string, display: string): Coding => ({
  system: 'http://dicom.nema.org/resources/ontology/DCM',
  code,
  display,
});
const SECURITY_ALERT = dicom('110113', 'Security Alert');

/** The events that sign-in records, by what they have in place of a FHIR interaction. */
export const SECURITY_EVENTS: Record<string, { type: Coding; subtype: Coding }> = {
  'sign-in': { type: dicom('110114', 'User Authentication'), subtype: dicom('110122', 'Login') },
  'user-change': { type: SECURITY_ALERT, subtype: dicom('110137', 'User security Attributes Changed') },
  configuration: { type: SECURITY_ALERT, subtype: dicom('110129', 'Security Configuration') },
};

function agentsOf({ agent, agent_name, client, address }: AuditRow): AuditEventAgent[] {
  const application: AuditEventAgent = {
    who: client
      ? { identifier: { system: canonical('NamingSystem', 'client-id'), value: client } }
      : { display: 'No valid token' },
    altId: client ?? undefined,
    requestor: agent === null,
    network: address ? { address, type: '2' } : undefined,
  };
  return agent
    ? [{ who: { reference: agent }, name: agent_name || undefined, requestor: true }, application]
    : [application];
}

function entitiesOf({ patient, entities, detail, interaction }: AuditRow): AuditEventEntity[] {
  const subject = patient ? `Patient/${patient}` : undefined;
  const list: AuditEventEntity[] = entities
    .filter((entity) => entity !== subject)
    .map((reference) => ({ what: { reference } }));
  if (subject)
    list.unshift({ what: { reference: subject }, role: { system: SYSTEMS.role, code: '1', display: 'Patient' } });
  if (detail && interaction.startsWith('search')) {
    list.push({
      role: { system: SYSTEMS.role, code: '24', display: 'Query' },
      query: Buffer.from(detail).toString('base64'),
    });
  } else if (detail) list.push({ description: detail });
  return list;
}

export function toAuditEvent(row: AuditRow): AuditEvent {
  const recorded = row.recorded.toISOString();
  const security = SECURITY_EVENTS[row.interaction];
  return {
    resourceType: 'AuditEvent',
    id: row.key,
    meta: {
      versionId: '1',
      lastUpdated: recorded,
      profile: [canonical('StructureDefinition', security ? 'security-event' : 'access-event')],
    },
    type: security?.type ?? { system: SYSTEMS.type, code: 'rest', display: 'RESTful Operation' },
    subtype: [security?.subtype ?? { system: SYSTEMS.subtype, code: row.interaction }],
    action: row.action,
    recorded,
    outcome: row.outcome,
    agent: agentsOf(row),
    source: { observer: { display: 'Anteroom' } },
    entity: entitiesOf(row),
  };
}
