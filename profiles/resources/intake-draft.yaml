type: Bundle
description: What a clinician would sign, with the log of their edits. Its version is the draftVersion of $sign.
elements:
  meta: 1..1
  meta.security: { card: 2..*, sliceBy: pattern $this }
  meta.security:owned: { card: 1..1, coding: { system: access-mark, code: workflow-owned } }
  meta.security:staffOnly: { card: 1..1, coding: { system: access-mark, code: clinical-staff-only } }
  type: { code: collection }
  entry: { card: 2..*, sliceBy: type resource }
  entry.fullUrl: 1..1
  entry:note: 1..1
  entry:note.resource: { card: 1..1, types: [Composition], profile: draft-note }
  entry:answers: 1..1
  entry:answers.resource: { card: 1..1, types: [QuestionnaireResponse], profile: reviewed-response }
  entry:edit: 0..*
  entry:edit.resource: { card: 1..1, types: [Parameters], profile: draft-edit }
