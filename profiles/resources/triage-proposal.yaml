type: ServiceRequest
description: >-
  A department and an urgency that an engine proposes. No clinician has seen it while it is a draft. It holds codes
  and none of the patient's words.
elements:
  meta: 1..1
  meta.security: { card: 1..*, sliceBy: pattern $this }
  meta.security:owned: { card: 1..1, coding: { system: access-mark, code: workflow-owned } }
  meta.security:machineMade:
    card: 1..1
    coding: { system: http://terminology.hl7.org/CodeSystem/v3-ObservationValue, code: AIAST }
  extension: { sliceBy: value url }
  extension:triage-urgency: 1..1
  intent: { code: proposal }
  priority: { card: 1..1, short: 'stat for an emergency, urgent for soon, and else routine' }
  code: { card: 1..1, concept: { system: http://snomed.info/sct, code: '3457005' } }
  subject: { references: [Patient] }
  authoredOn: 1..1
  requester: { references: [Device], short: The engine }
  performerType: { card: 1..1, short: The specialty that the patient needs }
  performer: { card: 1..1, references: [HealthcareService] }
  reasonCode: { short: 'The complaints and what weighed for the department, then any red flags' }
  supportingInfo: { card: 0..1, references: [Task] }
