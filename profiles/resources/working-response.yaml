type: QuestionnaireResponse
description: The interview as it stands, written again on every turn. Nobody has reviewed it.
elements:
  meta: 1..1
  meta.security: { card: 2..*, sliceBy: pattern $this }
  meta.security:owned: { card: 1..1, coding: { system: access-mark, code: workflow-owned } }
  meta.security:staffOnly: { card: 1..1, coding: { system: access-mark, code: clinical-staff-only } }
  extension: { card: 1..*, sliceBy: value url }
  extension:interview-state: 1..1
  extension:red-flag-sign: 0..*
  extension:red-flag: 0..*
  extension:unplaced-words: 0..*
  questionnaire: { card: 1..1, short: 'The form, with its version' }
  status: 1..1
  subject: { card: 1..1, references: [Patient] }
  encounter: 0..1
  authored: 1..1
  source: { card: 1..1, references: [Patient, RelatedPerson] }
  item: 0..*
