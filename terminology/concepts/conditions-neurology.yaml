# Diseases of the brain and nerves.
kind: condition
concepts:
  alzheimers-disease: { snomed: '26929004', display: Alzheimer's disease, broader: [dementia] }
  dementia: { snomed: '52448006', display: Dementia }
  epilepsy: { snomed: '84757009', display: Epilepsy }
  migraine: { snomed: '37796009', display: Migraine, topics: [neurological, headache] }
  multiple-sclerosis: { snomed: '24700007', display: Multiple sclerosis }
  parkinsons-disease: { snomed: '49049000', display: Parkinson's disease }
  stroke: { snomed: '230690007', display: Cerebrovascular accident }
  transient-ischemic-attack: { snomed: '266257000', display: Transient cerebral ischemia }
