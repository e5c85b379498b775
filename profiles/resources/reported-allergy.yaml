type: AllergyIntolerance
description: >-
  An allergy that the patient reports, or their statement that they have none. A signature attests that they said so,
  and an allergy stays unconfirmed.
elements:
  extension: { sliceBy: value url }
  extension:answer-source: 0..1
  clinicalStatus: 0..1
  verificationStatus: 1..1
  code: { card: 1..1, short: 'The substance, "no known allergy", or the patient''s words alone' }
  patient: 1..1
  encounter: 0..1
  recordedDate: 1..1
  recorder: { references: [Practitioner] }
  asserter: { card: 1..1, references: [Patient, RelatedPerson, Practitioner] }
  reaction: 0..*
  reaction.manifestation: 1..*
