# Hematologic and lymphatic symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  easy-bruising: { snomed: '424131007', display: Easy bruising, broader: [bruising], topics: [hematologic] }
  swollen-glands:
    snomed: '30746006'
    display: Lymphadenopathy
    topics: [hematologic, lump, located]
    composes: { finding: swelling, site: lymph-node }
  neck-lump:
    snomed: '299703001'
    display: Mass of neck
    broader: [lump]
    topics: [hematologic, neck]
    composes: { finding: lump, site: neck }
  neck-swelling:
    snomed: '301777002'
    display: Neck swelling
    broader: [swelling]
    topics: [hematologic, neck, lump]
    composes: { finding: swelling, site: neck }
  armpit-lump:
    snomed: '300863000'
    display: Mass of axilla
    broader: [lump]
    topics: [hematologic]
    composes: { finding: lump, site: armpit }
  swollen-neck-glands:
    { snomed: '127086001', display: Cervical lymphadenopathy, broader: [swollen-glands], topics: [hematologic] }
  swollen-armpit-glands:
    { snomed: '127189005', display: Axillary lymphadenopathy, broader: [swollen-glands], topics: [hematologic] }
  swollen-groin-glands:
    { snomed: '127199000', display: Inguinal lymphadenopathy, broader: [swollen-glands], topics: [hematologic] }
  petechiae: { snomed: '271813007', display: Petechiae, broader: [rash], topics: [hematologic, bleeding] }
  purpura: { snomed: '423902002', display: Purpura, broader: [rash], topics: [hematologic, bleeding] }
  non-blanching-rash: { display: Non-blanching rash, broader: [rash], topics: [hematologic, bleeding] }
  multiple-bruises:
    snomed: '373600006'
    display: Multiple bruising
    broader: [bruising]
    topics: [hematologic]
    composes: { finding: bruising, site: whole-body }
  easy-bleeding: { display: Bleeding easily, topics: [hematologic, bleeding] }
