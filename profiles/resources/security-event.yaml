type: AuditEvent
description: A sign-in, allowed or refused, or a change to who may sign in. No client can write or alter it.
elements:
  subtype: 1..1
  action: 1..1
  outcome: 1..1
  agent: { card: 1..2, short: 'The user, if there is one, and the app' }
  agent.who: 1..1
  entity: { card: 1..2, short: 'The account, if there is one, and what happened' }
