type: Observation
description: >-
  A symptom that the patient reports or denies. Read the value: an Observation with the value Absent is a denial.
  Its SOCRATES attributes are the body site and the components.
elements:
  extension: { sliceBy: value url }
  extension:answer-source: 0..1
  status: 1..1
  category: { card: 1..*, sliceBy: pattern $this }
  category:survey:
    card: 1..1
    concept: { system: http://terminology.hl7.org/CodeSystem/observation-category, code: survey }
  code: { card: 1..1, short: "The finding, or the patient's words alone" }
  subject: { card: 1..1, references: [Patient] }
  encounter: 0..1
  effective[x]: { card: 1..1, types: [dateTime], short: When the patient said it }
  performer: { card: 1..1, references: [Patient, RelatedPerson, Practitioner] }
  value[x]: { card: 1..1, types: [CodeableConcept], binding: symptom-presence }
  bodySite: 0..1
  derivedFrom: { card: 1..*, references: [QuestionnaireResponse] }
  component: { sliceBy: pattern code }
  component:laterality: 0..1
  component:laterality.code: { concept: { system: http://snomed.info/sct, code: '272741003' } }
  component:laterality.value[x]: { card: 1..1, types: [CodeableConcept], binding: body-side }
