type: ServiceRequest
description: The referral that a clinician made by confirming or overriding a triage proposal.
elements:
  meta: 1..1
  meta.security: { card: 1..*, sliceBy: pattern $this }
  meta.security:owned: { card: 1..1, coding: { system: access-mark, code: workflow-owned } }
  extension: { sliceBy: value url }
  extension:triage-urgency: 1..1
  extension:triage-proposed: 1..1
  basedOn: { card: 1..1, references: [ServiceRequest], short: The proposal }
  replaces: { card: 0..1, short: The order that it took the place of }
  intent: { code: order }
  priority: 1..1
  code: { card: 1..1, concept: { system: http://snomed.info/sct, code: '3457005' } }
  subject: { references: [Patient] }
  authoredOn: 1..1
  requester: { card: 1..1, references: [Practitioner] }
  performer: { card: 1..1, references: [HealthcareService] }
  supportingInfo: { card: 1..1, references: [Task] }
