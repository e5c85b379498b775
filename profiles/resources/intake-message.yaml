type: Communication
description: One message of an intake's transcript.
invariants:
  intake-message-1:
    human: Whoever answers is either the sender or the recipient
    expression: sender.exists() xor recipient.exists()
elements:
  meta: 1..1
  meta.security: { card: 2..*, sliceBy: pattern $this }
  meta.security:owned: { card: 1..1, coding: { system: access-mark, code: workflow-owned } }
  meta.security:staffOnly: { card: 1..1, coding: { system: access-mark, code: clinical-staff-only } }
  extension: { card: 1..*, sliceBy: value url }
  extension:transcript-position: 1..1
  partOf: { card: 1..1, references: [Task] }
  status: { code: completed }
  subject: { card: 1..1, references: [Patient] }
  sent: 1..1
  recipient: { card: 0..1, references: [Patient, RelatedPerson] }
  sender: { references: [Patient, RelatedPerson] }
  payload: 1..1
  payload.content[x]: { types: [string] }
