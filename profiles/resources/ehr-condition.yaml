type: Condition
description: A copy of a problem in an EHR's chart, which a review is compared with. For clinical staff only.
elements:
  clinicalStatus: 1..1
  code: 1..1
  code.text: 1..1
  subject: { card: 1..1, references: [Patient] }
