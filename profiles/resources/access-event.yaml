type: AuditEvent
description: One access to the server's data, allowed or refused. No client can write or alter it.
elements:
  type: { coding: { system: http://terminology.hl7.org/CodeSystem/audit-event-type, code: rest } }
  subtype: 1..1
  subtype.system: { card: 1..1, uri: http://hl7.org/fhir/restful-interaction }
  subtype.code: 1..1
  action: 1..1
  outcome: 1..1
  agent: { card: 1..2, short: 'The user, if there is one, and the app' }
  agent.who: 1..1
  entity: { short: 'The patient, the resources that were touched, and the query' }
