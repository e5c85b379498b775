start-intake:
  resource: Patient
  description: Starts an intake for this patient, and gives the ways into it. It needs the scope Task.c.
  in:
    encounter:
      card: 0..1
      type: Reference
      target: Encounter
      documentation: The visit that it is for. Without it, the launch's encounter is used, if there is one.
    questionnaire:
      card: 0..1
      type: canonical
      target: Questionnaire
      documentation: The form to conduct. Without it, the intake form is used.
  out: &invitation
    task: { card: 1..1, type: Reference, target: Task, documentation: The Task that tracks the intake. }
    link: { card: 1..1, type: url, documentation: For the patient. It opens once they give their date of birth. }
    token: { card: 1..1, type: string, documentation: A bearer token for a caller that has identified the patient. }
    expires: { card: 1..1, type: instant, documentation: When the link and the token end. }

new-link:
  resource: Task
  description: >-
    Gives a new link and token to an open intake, and ends the earlier ones. The answers so far stay.
    It needs the scope Task.c.
  out: *invitation

sign:
  resource: Task
  description: >-
    Writes the reviewed intake to the chart in one transaction. Signing again writes nothing, and gives the same
    answer. A stale draft or an unsettled conflict with the chart is 409. It needs a clinician with the scope Task.u.
  in:
    draftVersion:
      card: 0..1
      type: string
      documentation: The version of the draft that the clinician saw. Without it, the draft is signed as it stands.
  out:
    return: { card: 1..1, type: Bundle, documentation: 'All that was written, with its Provenance.' }

reject:
  resource: Task
  description: Closes an open intake without writing to the chart. It needs a clinician with the scope Task.u.
  in: &reason
    reason: { card: 1..1, type: string, documentation: 'Why, in at most 2,000 characters.' }
  out:
    return: { card: 1..1, type: Task, documentation: The cancelled Task. }

retract:
  resource: Task
  description: >-
    Marks all that a signature wrote as entered in error, and puts back what it amended.
    It needs a clinician with the scope Task.u.
  in: *reason
  out:
    return: { card: 1..1, type: Bundle, documentation: 'All that was changed, with its Provenance.' }
