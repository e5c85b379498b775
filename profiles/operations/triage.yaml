triage:
  resource: ServiceRequest
  levels: [type]
  description: >-
    Proposes an urgency and a department for one message. With a patient, it opens a triage Task and stores the
    proposal; without one, nothing is stored. It needs the scope Task.c.
  in:
    text: { card: 1..1, type: string, documentation: The patient's own words. }
    patient:
      { card: 0..1, type: Reference, target: Patient, documentation: Whose they are. The record gives age and sex. }
    age: { card: 0..1, type: decimal, documentation: 'In years, where there is no patient.' }
    sex: { card: 0..1, type: code, documentation: 'female, male, other or unknown, where there is no patient.' }
  out:
    return: { card: 1..1, type: ServiceRequest, documentation: The draft proposal. }

confirm:
  resource: ServiceRequest
  description: >-
    Creates the active order from a triage proposal, and completes the proposal. A performer or an urgency overrides
    the proposed one. On an active order, it replaces that order. It needs a clinician with the scopes
    ServiceRequest.ru and Task.u.
  in:
    performer: { card: 0..1, type: Reference, target: HealthcareService, documentation: A department of the directory. }
    urgency: { card: 0..1, type: code, documentation: 'emergency, soon, routine or self-care.' }
    reason: { card: 0..1, type: string, documentation: 'Why, in at most 2,000 characters.' }
    version:
      &version { card: 0..1, type: string, documentation: The version that the clinician saw. A stale one is 409. }
  out:
    return: { card: 1..1, type: ServiceRequest, documentation: The order. }

revoke:
  resource: ServiceRequest
  description: >-
    Rejects a triage proposal, or cancels its order. It needs a clinician with the scopes ServiceRequest.ru and Task.u.
  in:
    reason: { card: 1..1, type: string, documentation: 'Why, in at most 2,000 characters.' }
    version: *version
  out:
    return: { card: 1..1, type: ServiceRequest, documentation: The revoked request. }
