# Eyes symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  vision-change: { snomed: '63102001', display: Visual disturbance, topics: [eyes] }
  blurred-vision: { snomed: '111516008', display: Blurring of visual image, broader: [vision-change], topics: [eyes] }
  double-vision: { snomed: '24982008', display: Diplopia, broader: [vision-change], topics: [eyes] }
  vision-loss: { snomed: '397540003', display: Visual impairment, broader: [vision-change], topics: [eyes] }
  red-eye: { snomed: '703630003', display: Red eye, topics: [eyes], composes: { finding: redness, site: eye } }
  eye-pain:
    snomed: '41652007'
    display: Pain in eye
    broader: [pain]
    topics: [eyes]
    composes: { finding: pain, site: eye }
  eye-discharge:
    { snomed: '246679005', display: Discharge from eye, topics: [eyes], composes: { finding: discharge, site: eye } }
  light-sensitivity: { snomed: '409668002', display: Photophobia, topics: [eyes] }
