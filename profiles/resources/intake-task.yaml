type: Task
description: An intake, a triage interview or a radiology report, from its start to its closing. An EHR sees it throughout, so it holds no clinical text.
invariants:
  intake-task-1:
    human: A signed Task names its clinician, its Provenance and what it produced
    expression: status != 'completed' or businessStatus.coding.code = 'decided' or (owner.exists() and relevantHistory.exists() and output.exists())
elements:
  meta: 1..1
  meta.security: { card: 1..*, sliceBy: pattern $this }
  meta.security:owned: { card: 1..1, coding: { system: access-mark, code: workflow-owned } }
  status: 1..1
  businessStatus: { card: 1..1, binding: intake-stage }
  intent: { code: order }
  priority: { card: 1..1, short: stat from a red flag until its alarm is closed with another }
  code: { card: 1..1, binding: task-type }
  description: 0..0
  for: { card: 1..1, references: [Patient] }
  encounter: 0..1
  authoredOn: 1..1
  lastModified: { card: 1..1, short: 'When it reached its stage, or was last amended' }
  requester: 0..1
  owner: { references: [Practitioner], short: 'Who has taken it, and at the end who closed it' }
  note: 0..0
  relevantHistory: { short: 'The signature, then any amendments and retraction' }
  output: 0..*
