type: DiagnosticReport
description: A radiology report, structured by a protocol, with the original text attached. Preliminary until it is signed.
invariants:
  radiology-report-1:
    human: A final report names its patient and who signed it
    expression: status != 'final' or (subject.exists() and resultsInterpreter.exists())
elements:
  status: 1..1
  category: { card: 1..*, sliceBy: pattern $this }
  category:radiology:
    card: 1..1
    concept: { system: http://terminology.hl7.org/CodeSystem/v2-0074, code: RAD }
  code: { card: 1..1, short: The LOINC code of the protocol }
  subject: { card: 0..1, references: [Patient] }
  encounter: 0..1
  resultsInterpreter: { references: [Practitioner] }
  result: { card: 0..*, short: One Observation for each finding }
  conclusion: { card: 1..1, short: The text of every section }
  presentedForm: { card: 1..1, short: The report as it was written }
  presentedForm.contentType: 1..1
  presentedForm.data: 1..1
