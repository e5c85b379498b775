# Respiratory symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  cough: { snomed: '49727002', display: Cough, topics: [respiratory] }
  productive-cough: { snomed: '28743005', display: Productive cough, broader: [cough], topics: [respiratory] }
  dry-cough: { snomed: '11833005', display: Dry cough, broader: [cough], topics: [respiratory] }
  hemoptysis: { snomed: '66857006', display: Hemoptysis, broader: [bleeding], topics: [respiratory] }
  dyspnea: { snomed: '267036007', display: Dyspnea, topics: [respiratory] }
  wheezing: { snomed: '56018004', display: Wheezing, topics: [respiratory] }
