type: AllergyIntolerance
description: A copy of an allergy in an EHR's chart, which a review is compared with. For clinical staff only.
elements:
  clinicalStatus: 1..1
  code: 1..1
  code.text: 1..1
  patient: 1..1
