type: Patient
description: A patient of an EHR that launched Anteroom. Each launch brings it up to date.
elements:
  identifier: { card: 1..*, short: "The EHR's id under its FHIR address, and then the record numbers" }
  identifier.value: 1..1
  name: 0..1
