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
    mode: &mode
      card: 0..1
      type: code
      documentation: intake, or triage for the short interview that only finds the department and the urgency.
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
    Marks all that a signature and its amendments wrote as entered in error, and puts back what they changed.
    It needs a clinician with the scope Task.u.
  in: *reason
  out:
    return: { card: 1..1, type: Bundle, documentation: 'All that was changed, with its Provenance.' }

amend:
  resource: Task
  description: >-
    Writes the pending amendment of a signed intake. It corrects, adds or withdraws only what was changed, and
    supersedes the note. It needs a clinician with the scope Task.u.
  in:
    reason: { card: 1..1, type: string, documentation: 'Why, in at most 2,000 characters.' }
    draftVersion:
      card: 0..1
      type: string
      documentation: The version of the amendment that the clinician saw. Without it, it is written as it stands.
  out:
    return: { card: 1..1, type: Bundle, documentation: 'All that was changed, with its Provenance.' }

start-walk-in:
  resource: Patient
  levels: [type]
  description: >-
    Starts an intake for someone who is not registered yet, under a stand-in Patient. It cannot be signed until $move
    attaches it to a chart. It needs staff with the scopes Patient.c and Task.c.
  in:
    name: { card: 1..1, type: string, documentation: 'Their name, or what staff will know them by.' }
    birthDate: { card: 0..1, type: date, documentation: 'Without it the link cannot be opened, so use the token.' }
    gender: { card: 0..1, type: code, documentation: 'female, male, other or unknown.' }
    phone: { card: 0..1, type: string, documentation: The number that an alarm shows. }
    language: { card: 0..1, type: code, documentation: The language to begin in. }
    mode: *mode
  out: *invitation

revoke-link:
  resource: Task
  description: Ends every link and token of an intake. The answers so far stay. It needs the scope Task.c.
  out: &task
    return: { card: 1..1, type: Task, documentation: The Task as it now stands. }

move:
  resource: Task
  description: >-
    Moves an unsigned intake, with all that it owns, to another patient. What was filled in from the first chart is
    discarded, and no version stays under the first patient. It needs staff with the scope Task.c for both.
  in:
    patient: { card: 1..1, type: Reference, target: Patient, documentation: The registered patient whom it is about. }
  out: *task

no-show:
  resource: Task
  description: >-
    Closes an open intake whose patient did not come. It needs staff with the scope Task.c, and a nurse or clinician
    if the priority is above routine.
  out: *task

take:
  resource: Task
  description: Makes the caller the owner of an open Task. It needs a nurse or clinician with the scope Task.u.
  in:
    takeOver: { card: 0..1, type: boolean, documentation: 'Without it, a Task that someone else has taken is 409.' }
  out: *task

release:
  resource: Task
  description: Gives up an open Task that the caller has taken. It needs the scope Task.u.
  out: *task
