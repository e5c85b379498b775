type: Procedure
description: An operation that the patient says they have had.
elements:
  extension: { sliceBy: value url }
  extension:answer-source: 0..1
  status: 1..1
  code: 1..1
  subject: { card: 1..1, references: [Patient] }
  encounter: 0..1
  performed[x]: { card: 1..1, short: "When, in the patient's words, or the reason why that is not known" }
  recorder: { references: [Practitioner] }
  asserter: { card: 1..1, references: [Patient, RelatedPerson, Practitioner] }
  bodySite: 0..*
