# For a history that meets no rule in emergency/ or soon.yaml, and is not minor. No clinician has reviewed this file.

soon:
  new-trouble:
    label: A new problem that is not plainly minor
    source: none
    when:
      - [
          { any: [within-a-week, within-a-day] },
          { not: two-weeks },
          { not: request },
          { any: [{ not: slow-trouble }, pain] },
          { any: [{ not: five-days }, worsening, fever] },
        ]
      - - any:
            [
              fever,
              abdominal-pain,
              vomiting,
              dizzy,
              [blood-seen, { not: trace-of-blood }],
              chest-pain,
              injury,
              infection,
              drowsy,
              worsening,
              abrupt,
              grave-diagnosis,
            ]
        - not: two-weeks
        - not: request
        - any: [{ not: habitual }, fever, within-a-week]
routine:
  lasting:
    label: A lasting problem with no sign of urgency
    source: none
    when: [two-weeks]
  slow-trouble:
    label: A problem that comes and goes, or changes slowly
    source: none
    when: [slow-trouble]
  request:
    label: A request with no sign of urgency
    source: none
    when: [request]
  test-result:
    label: A test result to discuss, with no sign of urgency
    source: none
    when: [test-result]

labels:
  unknown-language: Written in a language that could not be read, so someone must read it
  not-understood: Nothing in the message was understood, so someone must read it
  unexplained: Partly like a minor illness, which does not explain everything
  nothing-urgent: No sign of urgency was found
