structure:
  resource: DiagnosticReport
  levels: [type]
  description: >-
    Turns a free-text radiology report into a draft. With a patient, it opens a Task for its review, and a critical
    finding raises the alarm; without one, nothing is stored. It needs the scope Task.c.
  in:
    text: { card: 1..1, type: string, documentation: 'The report, in at most 50,000 characters.' }
    protocol: { card: 0..1, type: code, documentation: 'The id of a protocol. Without it, chest-abcdef is used.' }
    patient: { card: 0..1, type: Reference, target: Patient, documentation: Whose report it is. }
    encounter: { card: 0..1, type: Reference, target: Encounter, documentation: A visit of that patient. }
    identifier: { card: 0..1, type: Identifier, documentation: The accession number of the study. }
    effective: { card: 0..1, type: dateTime, documentation: 'The day of the study, or its time.' }
    repeat:
      card: 0..1
      type: boolean
      documentation: It is another study, although the patient has a report in the same words.
  out:
    task: { card: 0..1, type: Reference, target: Task, documentation: The review. }
    duplicate: { card: 0..1, type: boolean, documentation: 'The report was posted before, and this is its Task.' }
    draftVersion: { card: 0..1, type: string, documentation: For $sign. Only clinical staff are given it. }
    draft: { card: 1..1, type: Bundle, documentation: The preliminary DiagnosticReport and its Observations. }
    engine: { card: 1..1, type: string, documentation: 'built-in, or the model that did some of the work.' }
    critical: { card: 0..*, type: string, documentation: A critical finding. }
    contradiction: { card: 0..*, type: string, documentation: Where the report contradicts itself. }
    unmatched: { card: 0..*, type: string, documentation: A sentence that gave no finding. }
    notMentioned: { card: 0..*, type: string, documentation: The id of a section of which the report says nothing. }
    step:
      {
        card: 0..*,
        type: string,
        documentation: 'One step of the trace: the tool, why it was chosen, and what came of it.',
      }
