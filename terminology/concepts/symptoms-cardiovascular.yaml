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
  exertional-chest-pain:
    { snomed: '81953000', display: Chest pain on exertion, broader: [chest-pain], topics: [cardiovascular] }
  squeezing-chest-pain:
    { snomed: '371030007', display: Squeezing chest pain, broader: [chest-pain], topics: [cardiovascular] }
  central-chest-pain:
    snomed: '4568003'
    display: Retrosternal pain
    broader: [chest-pain]
    topics: [cardiovascular]
    composes: { finding: pain, site: center-of-chest }
  chest-burning:
    display: Burning in chest
    broader: [burning]
    topics: [cardiovascular, chest, upper-gut]
    composes: { finding: burning, site: chest }
  slow-pulse: { snomed: '42177007', display: Pulse slow, topics: [cardiovascular, chest] }
  tachycardia: { snomed: '3424008', display: Tachycardia, topics: [cardiovascular, chest] }
  claudication:
    { snomed: '63491006', display: Intermittent claudication, broader: [leg-pain], topics: [cardiovascular] }
  cold-extremities: { snomed: '771542000', display: Cold extremity, topics: [cardiovascular, limb] }
  cyanosis: { snomed: '3415004', display: Cyanosis, topics: [cardiovascular] }
  prominent-veins: { snomed: '267042006', display: Prominent veins, topics: [cardiovascular, limb] }
  heavy-legs: { snomed: '161873000', display: Heavy legs, topics: [cardiovascular, limb] }
  lower-leg-swelling:
    snomed: '449707004'
    display: Edema of lower leg
    broader: [leg-swelling]
    topics: [cardiovascular]
    composes: { finding: swelling, site: lower-leg }
  collapse: { snomed: '271787007', display: Collapse, topics: [cardiovascular, dizziness] }
  nocturnal-dyspnea: { display: Waking at night short of breath, broader: [dyspnea], topics: [cardiovascular] }
