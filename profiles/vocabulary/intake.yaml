# Each code system also gives a value set of the same name. Codes that items of the forms carry are added at start-up.
codeSystems:
  access-mark:
    description: Security labels that only a workflow can set or remove.
    codes:
      workflow-owned: Owned by a workflow
      clinical-staff-only: For clinical staff only
  task-type:
    description: The kinds of work that Anteroom tracks as a Task.
    codes:
      intake: Pre-visit intake
      triage: Triage
      radiology: Radiology report
  intake-stage:
    description: Where a Task stands.
    codes:
      invited: Invited
      answering: Answering
      stalled: Stalled
      ready: Ready for review
      signed: Signed
      decided: Referral decided
      rejected: Rejected
      no-show: No-show
      retracted: Retracted
  intake-item:
    description: What the intake forms ask about, where neither LOINC nor the open part of SNOMED CT has a code.
  danger-sign:
    description: What the danger questions ask about. A yes to any of them is a red flag.

valueSets:
  symptom-presence:
    description: Whether the patient has a symptom (Present) or denies it (Absent).
    system: http://snomed.info/sct
    codes: ['52101004', '2667000']
  body-side:
    description: The side of a symptom (Left, Right, or Right and left).
    system: http://snomed.info/sct
    codes: ['7771000', '24028007', '51440002']
  provenance-act:
    description: What a clinician does to the chart. Signing creates, amending revises, and retracting nullifies.
    system: http://terminology.hl7.org/CodeSystem/v3-DataOperation
    codes: [CREATE, UPDATE, NULLIFY]

namingSystems:
  client-id:
    description: The OAuth client id of an app, as the audit trail names it.
    date: '2026-12-31'
  username:
    description: The name under which a member of staff signs in.
    date: '2026-12-31'
