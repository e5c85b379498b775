# What the transcript, the draft, the worklist and the signature record.

transcript-position:
  description: A message's place in the transcript.
  context: [Communication]
  parts:
    turn: { card: 1..1, type: integer, short: 'From 1. An answer shares the number of its question' }

note-sentence:
  description: One sentence of a section of the draft note.
  context: [Composition.section]
  repeats: true
  parts:
    text: { card: 1..1, type: string, short: The sentence }
    cites: { card: 0..1, type: string, short: 'The ids of the answers behind it, one a line' }

note-authorship:
  description: Who or what wrote a section of the draft note.
  context: [Composition.section]
  parts:
    engine: &engine { card: 1..1, type: string, short: 'built-in, patient (a tap), clinician, or the name of a model' }
    prompt: &prompt { card: 0..1, type: string, short: The version of the model's prompt }
    basis: { card: 1..1, type: string, short: A digest of the facts as they stood when it was written }

headline:
  description: One line that the worklist shows of an intake.
  context: [Basic]
  repeats: true
  parts:
    kind: { card: 1..1, type: string, oneOf: [complaints, redFlags, notices], short: What the line is }
    text: { card: 1..1, type: string, short: The line }

closing:
  description: Who signed, rejected or retracted an intake.
  context: [Basic]
  parts:
    by: { card: 1..1, type: string, short: The clinician's name }
    at: { card: 1..1, type: string, short: 'When, as an instant' }
    reason: { card: 0..1, type: string, short: Why it was rejected or retracted }

target-engine:
  description: An engine that the content of this target came from.
  context: [Provenance.target]
  repeats: true
  parts:
    engine: *engine
    prompt: *prompt
