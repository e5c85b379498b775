type: Composition
description: The note inside a draft, with the author of each section and the answers behind each sentence.
elements:
  status: { code: preliminary }
  type: { concept: { system: http://loinc.org, code: 34117-2 } }
  subject: { card: 1..1, references: [Patient] }
  section: 1..*
  section.extension: { card: 1..*, sliceBy: value url }
  section.extension:note-authorship: 1..1
  section.extension:note-sentence: 0..*
  section.title: 1..1
  section.text: 1..1
