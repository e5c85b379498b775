type: Condition
description: >-
  An illness of the patient's own, as they report it. One that they date may be long over, so it is a health concern
  with no clinical status.
invariants:
  reported-condition-1:
    human: A category is problem-list-item or health-concern
    expression: category.coding.where(code = 'problem-list-item' or code = 'health-concern').exists()
elements:
  extension: { sliceBy: value url }
  extension:answer-source: 0..1
  clinicalStatus: 0..1
  verificationStatus: 1..1
  category: 1..*
  code: 1..1
  subject: { card: 1..1, references: [Patient] }
  encounter: 0..1
  onset[x]: 0..1
  recordedDate: 1..1
  recorder: { references: [Practitioner] }
  asserter: { card: 1..1, references: [Patient, RelatedPerson, Practitioner] }
