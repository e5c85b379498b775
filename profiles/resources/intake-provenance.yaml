type: Provenance
description: A signature or an amendment (who said it, what read it and who signed it), or a retraction (who withdrew it).
invariants:
  intake-provenance-1:
    human: A signature names its informant, its verifier and its source
    expression: >-
      activity.coding.where(code = 'CREATE').empty() or (agent.type.coding.where(code = 'informant').exists()
      and agent.type.coding.where(code = 'verifier').exists() and entity.exists())
  intake-provenance-2:
    human: A retraction gives its reason
    expression: activity.coding.where(code = 'NULLIFY').empty() or reason.exists()
  intake-provenance-3:
    human: An amendment gives its reason
    expression: activity.coding.where(code = 'UPDATE').empty() or reason.exists()
elements:
  target: { card: 1..*, short: 'Each version that was written, and the Patient' }
  target.extension: { sliceBy: value url }
  target.extension:target-engine: 0..*
  target.extension:target-fact: 0..1
  recorded: 1..1
  activity: { card: 1..1, binding: provenance-act }
  agent: { sliceBy: pattern type }
  agent.type: 1..1
  agent:informant: 0..*
  agent:informant.type:
    card: 1..1
    concept: { system: http://terminology.hl7.org/CodeSystem/provenance-participant-type, code: informant }
  agent:informant.who: { references: [Patient, RelatedPerson], short: 'The patient, or whoever answered for them' }
  agent:assembler: 0..*
  agent:assembler.type:
    card: 1..1
    concept: { system: http://terminology.hl7.org/CodeSystem/provenance-participant-type, code: assembler }
  agent:assembler.who: { references: [Device] }
  agent:assembler.onBehalfOf: 1..1
  agent:verifier: 0..1
  agent:verifier.type:
    card: 1..1
    concept: { system: http://terminology.hl7.org/CodeSystem/provenance-participant-type, code: verifier }
  agent:verifier.who: { references: [Practitioner] }
  agent:verifier.onBehalfOf: 1..1
  agent:author: 0..1
  agent:author.type:
    card: 1..1
    concept: { system: http://terminology.hl7.org/CodeSystem/provenance-participant-type, code: author }
  agent:author.who: { references: [Practitioner] }
  agent:author.onBehalfOf: 1..1
  entity.role: { code: source }
  entity.what:
    short: The reviewed response, then what the chart had of it already
    references:
      [QuestionnaireResponse, AllergyIntolerance, Condition, FamilyMemberHistory, MedicationStatement, Procedure]
