name: Another SMART server
scopes:
  read:
    - patient/Patient.read
    - patient/AllergyIntolerance.read
    - patient/Condition.read
    - patient/MedicationRequest.read
    - patient/Medication.read
  staff:
    - online_access
    - user/Practitioner.read
    - patient/DocumentReference.read
    - patient/Binary.read
    - patient/DocumentReference.write
    - patient/AllergyIntolerance.write
    - patient/Condition.write
searches:
  AllergyIntolerance: {}
  MedicationRequest: { status: active }
  Condition: { category: problem-list-item }
  DocumentReference: {}
writes:
  DocumentReference: {}
  AllergyIntolerance: { takesNoKnownAllergy: true }
  Condition: {}
