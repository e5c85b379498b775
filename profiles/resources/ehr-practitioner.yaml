type: Practitioner
description: A member of staff who launched Anteroom from an EHR.
elements:
  identifier: { card: 1..1, short: "The EHR's id under its FHIR address" }
  identifier.system: 1..1
  identifier.value: 1..1
  name: 1..1
