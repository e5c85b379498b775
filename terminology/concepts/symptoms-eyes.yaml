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
  dry-eyes: { snomed: '162290004', display: Dry eyes, topics: [eyes], composes: { finding: dryness, site: eye } }
  watery-eyes: { snomed: '420103007', display: Watery eye, topics: [eyes] }
  burning-eyes:
    { snomed: '2070002', display: Burning sensation in eye, topics: [eyes], composes: { finding: burning, site: eye } }
  eye-strain: { snomed: '70323002', display: Eye strain, topics: [eyes] }
  floaters: { snomed: '162278001', display: Floaters in visual field, broader: [vision-change], topics: [eyes] }
  flashing-lights: { snomed: '56170001', display: Photopsia, broader: [vision-change], topics: [eyes] }
  blind-spot: { snomed: '23388006', display: Visual field scotoma, broader: [vision-change], topics: [eyes] }
  visual-field-loss:
    { snomed: '246656009', display: Loss of part of visual field, broader: [vision-loss], topics: [eyes] }
  peripheral-vision-loss:
    { snomed: '19900004', display: Decreased peripheral vision, broader: [vision-change], topics: [eyes] }
  tunnel-vision:
    { snomed: '420990001', display: Tunnel visual field constriction, broader: [vision-change], topics: [eyes] }
  sudden-vision-loss: { snomed: '15203004', display: Sudden visual loss, broader: [vision-loss], topics: [eyes] }
  transient-vision-loss: { snomed: '36994005', display: Transient visual loss, broader: [vision-loss], topics: [eyes] }
  poor-near-vision:
    { snomed: '424527009', display: Difficulty seeing close objects, broader: [vision-change], topics: [eyes] }
  poor-distance-vision:
    { snomed: '424348007', display: Difficulty seeing distant objects, broader: [vision-change], topics: [eyes] }
  eyelid-swelling:
    snomed: '193967004'
    display: Swelling of eyelid
    broader: [swelling]
    topics: [eyes]
    composes: { finding: swelling, site: eyelid }
  puffy-eyes:
    snomed: '49563000'
    display: Periorbital edema
    broader: [swelling]
    topics: [eyes]
    composes: { finding: swelling, site: eye }
  drooping-eyelid: { snomed: '11934000', display: Ptosis of eyelid, topics: [eyes] }
  eye-twitch:
    { snomed: '699377006', display: Twitching eye, topics: [eyes], composes: { finding: twitching, site: eye } }
  eyelid-lump:
    { snomed: '301913002', display: Lesion of eyelid, topics: [eyes, lump], composes: { finding: lump, site: eyelid } }
  bulging-eyes: { snomed: '18265008', display: Exophthalmos, topics: [eyes] }
  blood-in-eye:
    { snomed: '246681007', display: Blood in eye, topics: [eyes], composes: { finding: bleeding, site: eye } }
  dilated-pupil: { snomed: '37125009', display: Dilated pupil, topics: [eyes] }
  dark-circles: { snomed: '103268003', display: Circles under eyes, topics: [eyes] }
  eye-injury:
    snomed: '282752000'
    display: Injury of eye region
    broader: [injury]
    topics: [eyes]
    composes: { finding: injury, site: eye }
  black-eye:
    snomed: '416179002'
    display: Contusion of eye AND ocular adnexa
    broader: [bruising]
    topics: [eyes, injury]
    composes: { finding: bruising, site: eye }
  foreign-body-in-eye:
    snomed: '55899000'
    display: Foreign body on external eye
    broader: [foreign-body]
    topics: [eyes]
    composes: { finding: foreign-body, site: eye }
