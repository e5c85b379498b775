type: Basic
description: What the worklist shows of a Task. It is kept apart from the Task, which holds no clinical text.
elements:
  meta: 1..1
  meta.security: { card: 2..*, sliceBy: pattern $this }
  meta.security:owned: { card: 1..1, coding: { system: access-mark, code: workflow-owned } }
  meta.security:staffOnly: { card: 1..1, coding: { system: access-mark, code: clinical-staff-only } }
  extension: { sliceBy: value url }
  extension:headline: 0..*
  extension:closing: 0..1
  extension:latest-vital-signs: 0..1
  code: { binding: task-type }
  subject: { card: 1..1, references: [Patient] }
