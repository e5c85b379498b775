# Endocrine symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  excessive-thirst: { snomed: '17173007', display: Excessive thirst, topics: [endocrine] }
  heat-intolerance: { snomed: '69215007', display: Intolerant of heat, topics: [endocrine] }
  cold-intolerance: { snomed: '80585000', display: Intolerant of cold, topics: [endocrine] }
