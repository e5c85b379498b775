type: Observation
description: A temperature that the patient measured. It also meets R4's profile for body temperature.
elements:
  extension: { sliceBy: value url }
  extension:answer-source: 0..1
  status: 1..1
  category: { card: 1..*, sliceBy: pattern $this }
  category:vitalSigns:
    card: 1..1
    concept: { system: http://terminology.hl7.org/CodeSystem/observation-category, code: vital-signs }
  code: { concept: { system: http://loinc.org, code: 8310-5 } }
  subject: { card: 1..1, references: [Patient] }
  encounter: 0..1
  effective[x]: { card: 1..1, types: [dateTime], short: When the patient said it }
  performer: { card: 1..1, references: [Patient, RelatedPerson, Practitioner] }
  value[x]: { card: 1..1, types: [Quantity] }
  value[x].value: 1..1
  value[x].unit: 1..1
  value[x].system: { card: 1..1, uri: http://unitsofmeasure.org }
  value[x].code: { card: 1..1, binding: http://hl7.org/fhir/ValueSet/ucum-bodytemp }
  derivedFrom: { card: 1..*, references: [QuestionnaireResponse] }
