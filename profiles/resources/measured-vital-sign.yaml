type: Observation
description: A vital sign that staff measured. It also meets R4's profile for that vital sign.
elements:
  status: 1..1
  category: { card: 1..*, sliceBy: pattern $this }
  category:vitalSigns:
    card: 1..1
    concept: { system: http://terminology.hl7.org/CodeSystem/observation-category, code: vital-signs }
  subject: { card: 1..1, references: [Patient] }
  encounter: 0..1
  effective[x]: { card: 1..1, types: [dateTime], short: When it was entered }
  performer: { card: 1..1, references: [Practitioner] }
  value[x]: { card: 0..1, types: [Quantity], short: A blood pressure has two components instead }
