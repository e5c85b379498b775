type: Observation
description: The answer to an item that its form marks for extraction, such as a screener's question or its score.
elements:
  extension: { sliceBy: value url }
  extension:answer-source: 0..1
  status: 1..1
  category: { card: 1..*, sliceBy: pattern $this }
  category:survey:
    card: 1..1
    concept: { system: http://terminology.hl7.org/CodeSystem/observation-category, code: survey }
  code: 1..1
  subject: { card: 1..1, references: [Patient] }
  encounter: 0..1
  effective[x]: { card: 1..1, types: [dateTime] }
  performer: { card: 1..1, references: [Patient, RelatedPerson, Practitioner] }
  value[x]: 1..1
  derivedFrom: { card: 1..*, references: [QuestionnaireResponse] }
