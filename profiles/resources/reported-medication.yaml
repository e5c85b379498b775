type: MedicationStatement
description: A medicine that the patient takes or has stopped, with the dose in their words.
elements:
  extension: { sliceBy: value url }
  extension:answer-source: 0..1
  status: 1..1
  medication[x]: { card: 1..1, types: [CodeableConcept], short: "RxNorm, or the patient's words alone" }
  subject: { card: 1..1, references: [Patient] }
  context: { references: [Encounter] }
  dateAsserted: 1..1
  informationSource: { card: 1..1, references: [Patient, RelatedPerson, Practitioner] }
  derivedFrom: { card: 1..*, references: [QuestionnaireResponse] }
  dosage: 0..*
  dosage.text: 1..1
