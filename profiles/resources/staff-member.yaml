type: Practitioner
description: The Practitioner that the server makes for a member of staff who has none, at their first sign-in.
elements:
  identifier: 1..*
  identifier.system: 1..1
  identifier.value: 1..1
  name: 1..*
