# Medicines for epilepsy, Parkinson's disease, dementia and multiple sclerosis. Classes come first.
kind: medication
concepts:
  anticonvulsant: { snomed: '255632006', display: Anticonvulsant }

  gabapentin: { rxnorm: '25480', display: gabapentin }
  lamotrigine: { rxnorm: '28439', display: lamotrigine, broader: [anticonvulsant] }
  levetiracetam: { rxnorm: '114477', display: levetiracetam, broader: [anticonvulsant] }
  pregabalin: { rxnorm: '187832', display: pregabalin }
