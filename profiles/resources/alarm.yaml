type: Flag
description: The alarm of a Task. A red flag opens it, and it stays open until a nurse or clinician closes it.
invariants:
  alarm-1:
    human: A closed alarm says when and how it was closed
    expression: status = 'active' or (period.end.exists() and extension.where(url.endsWith('alarm-closing')).exists())
elements:
  meta: 1..1
  meta.security: { card: 2..*, sliceBy: pattern $this }
  meta.security:owned: { card: 1..1, coding: { system: access-mark, code: workflow-owned } }
  meta.security:staffOnly: { card: 1..1, coding: { system: access-mark, code: clinical-staff-only } }
  extension: { card: 1..*, sliceBy: value url }
  extension:alarm-evidence: 1..*
  extension:alarm-closing: 0..*
  extension:alarm-posting: 0..*
  subject: { card: 1..1, references: [Patient] }
  period: { card: 1..1, short: From its latest raising to its closing }
