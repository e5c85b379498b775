name: Anteroom
scopes:
  read: [patient/*.rs]
  staff: [online_access, patient/*.c]
searches:
  AllergyIntolerance: {}
  MedicationRequest: { status: active }
  MedicationStatement: { status: active }
  Condition: {}
  DocumentReference: {}
conditionalCreate: true
# In the order of sending, so that what others refer to goes first.
writes:
  QuestionnaireResponse: {}
  DocumentReference: {}
  AllergyIntolerance: { takesNoKnownAllergy: true }
  Condition: { takesPastIllness: true }
  MedicationStatement: {}
  Observation: {}
  Procedure: {}
  FamilyMemberHistory: {}
  ServiceRequest: {}
