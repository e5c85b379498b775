type: DocumentReference
description: The note of an intake, as plain text.
invariants:
  intake-note-1:
    human: A final note names who signed it
    expression: docStatus != 'final' or authenticator.exists()
elements:
  status: 1..1
  docStatus: 1..1
  type: { card: 1..1, concept: { system: http://loinc.org, code: 34117-2 } }
  category: { card: 1..*, sliceBy: pattern $this }
  category:clinicalNote:
    card: 1..1
    concept: { system: http://hl7.org/fhir/us/core/CodeSystem/us-core-documentreference-category, code: clinical-note }
  subject: { card: 1..1, references: [Patient] }
  date: 1..1
  author: { references: [Practitioner] }
  authenticator: { references: [Practitioner] }
  relatesTo: { card: 0..1, short: The note that this amended one replaces }
  content: 1..1
  content.attachment.contentType: 1..1
  content.attachment.data: 1..1
  context: 1..1
  context.encounter: { card: 0..1, references: [Encounter] }
  context.related: { card: 1..*, short: The reviewed response }
