# Skin and breast symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  hives: { snomed: '126485001', display: Urticaria, broader: [rash], topics: [skin] }
  skin-lesion: { snomed: '95324001', display: Skin lesion, topics: [skin, rash, located] }
  breast-lump:
    snomed: '89164003'
    display: Breast lump
    broader: [lump]
    topics: [skin, breast]
    composes: { finding: lump, site: breast }
