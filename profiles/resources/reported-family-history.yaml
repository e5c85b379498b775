type: FamilyMemberHistory
description: An illness of a relative, as the patient reports it.
elements:
  extension: { sliceBy: value url }
  extension:answer-source: 0..1
  status: 1..1
  patient: 1..1
  date: 1..1
  relationship: 1..1
  condition: 1..*
  condition.code: 1..1
