type: Observation
description: >-
  One finding of a radiology report. Read the value: an Observation with the value Absent is a denial, and it denies
  only what its site and components describe, such as a large effusion on the left.
elements:
  extension: { sliceBy: value url }
  extension:finding-source: 0..*
  status: 1..1
  category: { card: 1..*, sliceBy: pattern $this }
  category:imaging:
    card: 1..1
    concept: { system: http://terminology.hl7.org/CodeSystem/observation-category, code: imaging }
  code: { card: 1..1, short: 'The finding in RadLex and SNOMED CT, and in words' }
  subject: { card: 0..1, references: [Patient] }
  encounter: 0..1
  value[x]: { card: 1..1, types: [CodeableConcept], short: 'Present, Absent or Uncertain, in SNOMED CT' }
  interpretation: { card: 0..1, short: AA for a critical finding }
  bodySite: 0..1
  component: { card: 1..*, short: 'Section, side, severity, size, change, modifiers and position' }
  component.code: { card: 1..1, binding: radiology-attribute }
