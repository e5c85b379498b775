type: MedicationStatement
description: A copy of a current medicine in an EHR's chart, which a review is compared with. For clinical staff only.
elements:
  subject: { card: 1..1, references: [Patient] }
  dosage: 0..1
