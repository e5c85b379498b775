type: Basic
description: Where a Task's referral stands, and its reasons with the patient's words.
elements:
  meta: 1..1
  meta.security: { card: 2..*, sliceBy: pattern $this }
  meta.security:owned: { card: 1..1, coding: { system: access-mark, code: workflow-owned } }
  meta.security:staffOnly: { card: 1..1, coding: { system: access-mark, code: clinical-staff-only } }
  extension: { sliceBy: value url }
  extension:triage-standing: 1..1
  extension:triage-candidate: 1..*
  extension:triage-ground: 0..*
  code: { concept: { system: task-type, code: triage } }
  subject: { card: 1..1, references: [Patient] }
