# Cardiovascular symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  chest-pain:
    snomed: '29857009'
    display: Chest pain
    broader: [pain]
    topics: [cardiovascular, chest]
    composes: { finding: pain, site: chest }
  chest-tightness:
    snomed: '23924001'
    display: Tight chest
    topics: [cardiovascular, chest]
    composes: { finding: tightness, site: chest }
  palpitations: { snomed: '80313002', display: Palpitations, topics: [cardiovascular, chest] }
  leg-swelling:
    snomed: '449614009'
    display: Swelling of lower limb
    broader: [swelling]
    topics: [cardiovascular, leg-swelling]
    composes: { finding: swelling, site: leg }
  ankle-swelling:
    snomed: '267039000'
    display: Swollen ankle region
    broader: [leg-swelling]
    topics: [cardiovascular]
    composes: { finding: swelling, site: ankle }
  foot-swelling:
    snomed: '102576009'
    display: Edema of foot
    broader: [leg-swelling]
    topics: [cardiovascular]
    composes: { finding: swelling, site: foot }
  calf-pain:
    snomed: '300954003'
    display: Pain in calf
    broader: [leg-pain]
    topics: [cardiovascular, leg-swelling]
    composes: { finding: pain, site: calf }
  orthopnea: { snomed: '62744007', display: Orthopnea, broader: [dyspnea], topics: [cardiovascular] }
  syncope: { snomed: '271594007', display: Syncope, topics: [cardiovascular, dizziness] }
