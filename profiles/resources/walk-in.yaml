type: Patient
description: Stands in for someone who is seen before they are registered. Nothing is ever signed to it.
elements:
  meta: 1..1
  meta.security: { card: 1..*, sliceBy: pattern $this }
  meta.security:owned: { card: 1..1, coding: { system: access-mark, code: workflow-owned } }
  active: { card: 1..1, short: Always false }
  name: { card: 1..1, short: What staff call them }
  link: { card: 0..1, short: 'The registered patient, once the intake is attached' }
