# What alarms, vital signs and amendments record.

alarm-evidence:
  description: A red flag that raised this alarm.
  context: [Flag]
  repeats: true
  parts:
    id: { card: 1..1, type: string, short: The same id never raises the alarm twice }
    label: { card: 1..1, type: string, short: What staff read }
    round: &round { card: 1..1, type: integer, short: 'From 1. A round lasts from a raising to its closing' }

alarm-closing:
  description: How one round of this alarm was closed.
  context: [Flag]
  repeats: true
  parts:
    outcome: { card: 1..1, type: string, oneOf: [escalated, false-alarm], short: What it turned out to be }
    reason: { card: 1..1, type: string, short: 'What was done, or why nothing was needed' }
    priority: { card: 1..1, type: string, oneOf: [routine, urgent, asap, stat], short: The Task's new priority }
    by: { card: 1..1, type: string, short: The name of the nurse or clinician }
    closer: { card: 1..1, type: string, short: Their Practitioner's reference }
    at: &at { card: 1..1, type: string, short: 'When, as an instant' }

alarm-posting:
  description: A round of this alarm that the site's webhook has been told of.
  context: [Flag]
  repeats: true
  parts:
    round: *round
    at: *at

latest-vital-signs:
  description: The latest value of each vital sign that staff have measured, for triage.
  context: [Basic]
  parts:
    temperature: { card: 0..1, type: string, short: In degrees Celsius }
    pulse: { card: 0..1, type: string, short: Beats a minute }
    respiratoryRate: { card: 0..1, type: string, short: Breaths a minute }
    systolic: { card: 0..1, type: string, short: In mmHg }
    diastolic: { card: 0..1, type: string, short: In mmHg }
    oxygenSaturation: { card: 0..1, type: string, short: Per cent }
    weight: { card: 0..1, type: string, short: In kilograms }
    height: { card: 0..1, type: string, short: In centimetres }

target-fact:
  description: The fact of the draft that this target states, by which an amendment finds it.
  context: [Provenance.target]
  parts:
    id: { card: 1..1, type: string, short: The fact's id }
