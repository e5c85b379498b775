# What a referral and the hospital's directory record.

triage-urgency:
  description: >-
    How soon the patient should be seen: emergency, soon, routine or self-care. It is advice to staff, and finer than
    the priority.
  context: [ServiceRequest]
  type: code

triage-proposed:
  description: What triage had proposed, on the order that a clinician made from it.
  context: [ServiceRequest]
  parts:
    department: &department { card: 1..1, type: string, short: The id of the HealthcareService }
    name: &name { card: 1..1, type: string, short: Its name }
    urgency: &urgency { card: 1..1, type: string, oneOf: [emergency, soon, routine, self-care], short: The urgency }

directory-listing:
  description: A department's row in the hospital's directory.
  context: [HealthcareService]
  parts:
    primary: { card: 1..1, type: string, short: The primary department }
    secondary: { card: 0..1, type: string, short: The secondary department }
    position: { card: 1..1, type: integer, short: 'Its place in the list, from 0' }

triage-standing:
  description: Where a Task's referral stands.
  context: [Basic]
  parts:
    status:
      card: 1..1
      type: string
      oneOf: [proposed, confirmed, overridden, rejected, withdrawn]
      short: What has become of the latest proposal
    urgency: *urgency
    department: *department
    name: *name
    round: { card: 1..1, type: integer, short: 'The number of the latest proposal, from 1' }
    order: { card: 0..1, type: string, short: The id of the active order }
    engine: { card: 1..1, type: string, short: 'built-in, or the name of a model' }
    setByStaff:
      card: 0..1
      type: string
      oneOf: [emergency, soon, routine, self-care]
      short: The urgency that staff set on closing an alarm
    seenRules: { card: 0..1, type: string, short: 'The rules that staff have weighed, one a line' }
    decidedBy: { card: 0..1, type: string, short: The clinician's name }
    decidedAt: { card: 0..1, type: string, short: When they decided }
    reason: { card: 0..1, type: string, short: Their reason }

triage-candidate:
  description: One of the leading departments, best first.
  context: [Basic]
  repeats: true
  parts:
    department: *department
    name: *name

triage-ground:
  description: One reason for the urgency or for a department, or a notice for staff.
  context: [Basic]
  repeats: true
  parts:
    about: { card: 1..1, type: string, short: 'urgency, notice, or the id of a department' }
    text: { card: 1..1, type: string, short: The reason }
    quote: { card: 0..1, type: string, short: The patient's words }
    rule: { card: 0..1, type: string, short: The id of the urgency rule }
    source: { card: 0..1, type: string, short: Where the rule comes from }
