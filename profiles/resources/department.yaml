type: HealthcareService
description: A department of the hospital's directory. One that has left the directory stays, inactive.
elements:
  meta: 1..1
  meta.security: { card: 1..*, sliceBy: pattern $this }
  meta.security:owned: { card: 1..1, coding: { system: access-mark, code: workflow-owned } }
  extension: { sliceBy: value url }
  extension:directory-listing: 1..1
  active: 1..1
  category: { card: 1..1, short: The primary department }
  specialty: { short: 'What Anteroom made of its name, or an administrator set' }
  name: 1..1
  comment: { short: What it handles }
