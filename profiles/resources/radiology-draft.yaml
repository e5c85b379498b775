type: Bundle
description: The radiology report that a clinician would sign. Its version is the draftVersion of $sign.
elements:
  meta: 1..1
  meta.security: { card: 2..*, sliceBy: pattern $this }
  meta.security:owned: { card: 1..1, coding: { system: access-mark, code: workflow-owned } }
  meta.security:staffOnly: { card: 1..1, coding: { system: access-mark, code: clinical-staff-only } }
  identifier: { card: 1..1, short: 'A digest of the patient and the text, by which a second posting is known' }
  type: { code: collection }
  entry: { card: 2..*, sliceBy: type resource }
  entry.fullUrl: 1..1
  entry:report: 1..1
  entry:report.resource: { card: 1..1, types: [DiagnosticReport], profile: radiology-report }
  entry:finding: 0..*
  entry:finding.resource: { card: 1..1, types: [Observation], profile: radiology-finding }
  entry:workings: { card: 1..1, short: "The engine's reading with its trace, and the edits of staff, as JSON" }
  entry:workings.resource: { card: 1..1, types: [Binary] }
