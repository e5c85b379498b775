close-alarm:
  resource: Task
  description: >-
    Closes the Task's open alarm, whether or not the Task is still open. Only new evidence raises it again.
    It needs a nurse or clinician with the scope Task.u.
  in:
    outcome: { card: 1..1, type: code, documentation: escalated or false-alarm. }
    reason: { card: 1..1, type: string, documentation: 'What was done or found, in at most 2,000 characters.' }
    priority: { card: 1..1, type: code, documentation: "The Task's new priority: routine, urgent, asap or stat." }
    version:
      card: 0..1
      type: string
      documentation: The version of the alarm that was seen. If a red flag has been added since, the answer is 409.
  out:
    return: { card: 1..1, type: Task, documentation: The Task with its new priority. }
