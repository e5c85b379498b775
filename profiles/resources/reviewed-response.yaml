type: QuestionnaireResponse
description: The answers that the clinician kept, without the interview's bookkeeping. In a draft it has no author yet.
elements:
  extension: { sliceBy: value url }
  extension:interview-state: 0..0
  extension:red-flag-sign: 0..0
  extension:red-flag: 0..*
  extension:unplaced-words: 0..*
  questionnaire: { card: 1..1, short: 'The form, with its version' }
  status: 1..1
  subject: { card: 1..1, references: [Patient] }
  encounter: 0..1
  authored: 1..1
  author: { references: [Practitioner] }
  source: { card: 1..1, references: [Patient, RelatedPerson] }
  item: 0..*
