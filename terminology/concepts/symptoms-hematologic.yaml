# Hematologic and lymphatic symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  easy-bruising: { snomed: '424131007', display: Easy bruising, broader: [bruising], topics: [hematologic] }
  swollen-glands:
    snomed: '30746006'
    display: Lymphadenopathy
    topics: [hematologic, lump, located]
    composes: { finding: swelling, site: lymph-node }
