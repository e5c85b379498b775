type: Provenance
description: What read a radiology report and who signed it, or who retracted it and why.
invariants:
  radiology-provenance-1:
    human: A signature names its engine, its verifier and its draft
    expression: >-
      activity.coding.where(code = 'CREATE').empty() or (agent.type.coding.where(code = 'assembler').exists()
      and agent.type.coding.where(code = 'verifier').exists() and entity.exists())
  radiology-provenance-2:
    human: A retraction gives its reason
    expression: activity.coding.where(code = 'NULLIFY').empty() or reason.exists()
elements:
  target: { card: 2..*, short: 'Each version that was written, and the Patient' }
  activity: { card: 1..1, binding: provenance-act }
  agent.type: 1..1
  agent.who: { references: [Practitioner, Device] }
  agent.onBehalfOf: 1..1
  entity: 0..1
  entity.role: { code: source }
  entity.what: { references: [Bundle], short: The version of the draft that was signed }
