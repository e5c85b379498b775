type: Observation
description: What the patient says of pregnancy, smoking or alcohol.
elements:
  extension: { sliceBy: value url }
  extension:answer-source: 0..1
  status: 1..1
  category: { card: 1..*, sliceBy: pattern $this }
  category:socialHistory:
    card: 1..1
    concept: { system: http://terminology.hl7.org/CodeSystem/observation-category, code: social-history }
  code: 1..1
  subject: { card: 1..1, references: [Patient] }
  encounter: 0..1
  effective[x]: { card: 1..1, types: [dateTime], short: When the patient said it }
  performer: { card: 1..1, references: [Patient, RelatedPerson, Practitioner] }
  value[x]: 1..1
  derivedFrom: { card: 1..*, references: [QuestionnaireResponse] }
