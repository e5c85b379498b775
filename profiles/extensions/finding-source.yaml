finding-source:
  description: A sentence of the original report that states the finding. A finding that a clinician added has none.
  context: [Observation]
  repeats: true
  parts:
    quote: { card: 1..1, type: string, short: The report's exact words }
    start: { card: 1..1, type: integer, short: 'Where they start in the report, in UTF-16 code units' }
    end: { card: 1..1, type: integer, short: Where they end }
    part: { card: 1..1, type: string, short: 'The part of the report, such as impression' }
