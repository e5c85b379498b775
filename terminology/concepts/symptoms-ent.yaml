# Ears, nose, mouth and throat symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  sore-throat:
    snomed: '267102003'
    display: Sore throat symptom
    topics: [ent, throat]
    composes: { finding: pain, site: throat }
  runny-nose:
    { snomed: '64531003', display: Nasal discharge, topics: [ent, nose], composes: { finding: discharge, site: nose } }
  nasal-congestion:
    { snomed: '68235000', display: Nasal congestion, topics: [ent, nose], composes: { finding: blockage, site: nose } }
  sneezing: { snomed: '76067001', display: Sneezing, topics: [ent, nose] }
  hoarseness: { snomed: '50219008', display: Hoarse, topics: [ent, throat] }
  ear-pain:
    snomed: '301354004'
    display: Pain of ear
    broader: [pain]
    topics: [ent, ear]
    composes: { finding: pain, site: ear }
  ear-discharge:
    { snomed: '300132001', display: Ear discharge, topics: [ent, ear], composes: { finding: discharge, site: ear } }
  hearing-loss: { snomed: '15188001', display: Hearing loss, topics: [ent, ear] }
  tinnitus: { snomed: '60862001', display: Tinnitus, topics: [ent, ear] }
  loss-of-smell: { snomed: '44169009', display: Loss of sense of smell, topics: [ent, nose] }
  loss-of-taste: { snomed: '36955009', display: Loss of taste, topics: [ent, mouth] }
  toothache:
    snomed: '27355003'
    display: Toothache
    broader: [pain]
    topics: [ent, mouth]
    composes: { finding: pain, site: tooth }
  nosebleed:
    snomed: '249366005'
    display: Bleeding from nose
    broader: [bleeding]
    topics: [ent, nose]
    composes: { finding: bleeding, site: nose }
