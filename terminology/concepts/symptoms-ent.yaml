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
  postnasal-drip: { snomed: '75803007', display: Posterior rhinorrhea, topics: [ent, nose] }
  sinus-pain:
    { display: Sinus pain, broader: [facial-pain], topics: [ent, nose], composes: { finding: pain, site: sinus } }
  sinus-headache: { snomed: '4969004', display: Sinus headache, broader: [headache], topics: [ent, nose] }
  sinus-congestion:
    snomed: '162402004'
    display: Blocked sinuses
    broader: [nasal-congestion]
    topics: [ent]
    composes: { finding: blockage, site: sinus }
  nose-pain:
    snomed: '225564006'
    display: Pain of nose
    broader: [pain]
    topics: [ent, nose]
    composes: { finding: pain, site: nose }
  altered-smell: { snomed: '112105008', display: Sense of smell altered, topics: [ent, nose] }
  altered-taste: { snomed: '271801002', display: Taste sense altered, topics: [ent, mouth] }
  metallic-taste: { snomed: '11193009', display: Metallic taste, topics: [ent, mouth] }
  bad-taste: { snomed: '302188001', display: Bad taste in mouth, topics: [ent, mouth] }
  bad-breath: { snomed: '79879001', display: Breath smells unpleasant, topics: [ent, mouth] }
  dry-mouth:
    snomed: '87715008'
    display: Xerostomia
    topics: [ent, mouth, accompanying]
    composes: { finding: dryness, site: mouth }
  dry-throat:
    snomed: '102618009'
    display: Pharyngeal dryness
    topics: [ent, throat]
    composes: { finding: dryness, site: throat }
  throat-irritation:
    snomed: '162400007'
    display: Throat irritation
    topics: [ent, throat]
    composes: { finding: itching, site: throat }
  throat-clearing: { snomed: '248589007', display: Clearing throat - hawking, topics: [ent, throat] }
  throat-mucus: { snomed: '102617004', display: Congestion of throat, topics: [ent, throat] }
  globus:
    snomed: '267103008'
    display: Feeling of lump in throat
    topics: [ent, throat]
    composes: { finding: lump, site: throat }
  throat-tightness:
    snomed: '247323005'
    display: Tightness in throat
    topics: [ent, throat]
    composes: { finding: tightness, site: throat }
  throat-swelling:
    snomed: '2129002'
    display: Edema of pharynx
    topics: [ent, throat]
    composes: { finding: swelling, site: throat }
  painful-swallowing: { snomed: '30233002', display: Swallowing painful, topics: [ent, throat] }
  swollen-tonsils:
    snomed: '249395001'
    display: Large tonsils
    topics: [ent, throat]
    composes: { finding: swelling, site: tonsil }
  voice-change: { snomed: '274657005', display: Change in voice, topics: [ent, throat] }
  drooling: { snomed: '62718007', display: Dribbling from mouth, topics: [ent, mouth] }
  snoring: { snomed: '72863001', display: Snoring, topics: [ent, sleep] }
  mouth-breathing: { snomed: '77329001', display: Mouth breathing, topics: [ent, nose] }
  mouth-pain:
    snomed: '102616008'
    display: Painful mouth
    broader: [pain]
    topics: [ent, mouth]
    composes: { finding: pain, site: mouth }
  mouth-ulcer:
    { snomed: '26284000', display: Ulcer of mouth, topics: [ent, mouth], composes: { finding: ulcer, site: mouth } }
  tongue-ulcer:
    snomed: '66123000'
    display: Ulcer on tongue
    broader: [mouth-ulcer]
    topics: [ent]
    composes: { finding: ulcer, site: tongue }
  tongue-lump:
    snomed: '441975003'
    display: Mass of tongue
    broader: [lump]
    topics: [ent, mouth]
    composes: { finding: lump, site: tongue }
  coated-mouth: { snomed: '249406006', display: Coating of oral mucosa, topics: [ent, mouth] }
  lip-lesion:
    { snomed: '301350008', display: Lesion of lip, topics: [ent, mouth], composes: { finding: ulcer, site: lip } }
  cracked-lips:
    { snomed: '248182008', display: Cracked lips, topics: [ent, mouth], composes: { finding: dryness, site: lip } }
  gum-pain:
    snomed: '11114002'
    display: Sore gums
    broader: [mouth-pain]
    topics: [ent]
    composes: { finding: pain, site: gum }
  bleeding-gums:
    snomed: '86276007'
    display: Bleeding gums
    broader: [bleeding]
    topics: [ent, mouth]
    composes: { finding: bleeding, site: gum }
  loose-tooth: { snomed: '83001001', display: Tooth mobility, topics: [ent, mouth] }
  discolored-tooth: { snomed: '278679009', display: Tooth discolored, topics: [ent, mouth] }
  teeth-grinding: { snomed: '90207007', display: Grinding teeth, topics: [ent, mouth] }
  jaw-clenching: { snomed: '110302009', display: Clenching teeth, topics: [ent, mouth] }
  teething: { snomed: '8004003', display: Teething syndrome, topics: [ent, mouth] }
  jaw-pain:
    snomed: '274667000'
    display: Jaw pain
    broader: [pain]
    topics: [ent, mouth]
    composes: { finding: pain, site: jaw }
  jaw-locking: { snomed: '298373009', display: Temporomandibular joint locking, topics: [ent, mouth] }
  trismus: { snomed: '87866006', display: Trismus, topics: [ent, mouth], composes: { finding: stiffness, site: jaw } }
  facial-pain:
    snomed: '95668009'
    display: Pain in face
    broader: [pain]
    topics: [ent]
    composes: { finding: pain, site: face }
  parotid-swelling:
    snomed: '271613005'
    display: Parotid swelling
    broader: [swelling]
    topics: [ent, lump]
    composes: { finding: swelling, site: parotid-gland }
  blocked-ear:
    snomed: '103281005'
    display: Sensation of blocked ear
    topics: [ent, ear]
    composes: { finding: blockage, site: ear }
  ear-pressure: { snomed: '162403009', display: Ear pressure sensation, topics: [ent, ear] }
  ear-popping: { snomed: '162346006', display: Popping sensation in ear, topics: [ent, ear] }
  itchy-ear:
    { snomed: '699392007', display: Itching of ear, topics: [ent, ear], composes: { finding: itching, site: ear } }
  ear-bleeding:
    snomed: '26322001'
    display: Bleeding from ear
    broader: [bleeding]
    topics: [ent, ear]
    composes: { finding: bleeding, site: ear }
  ear-pulling: { snomed: '699393002', display: Pulling at own ear, topics: [ent, ear] }
  sound-sensitivity: { snomed: '247284004', display: Sensitive hearing, topics: [ent, ear] }
  sudden-hearing-loss: { snomed: '79471008', display: Sudden hearing loss, broader: [hearing-loss], topics: [ent] }
  foreign-body-in-ear:
    snomed: '75441006'
    display: Foreign body in ear
    broader: [foreign-body]
    topics: [ent, ear]
    composes: { finding: foreign-body, site: ear }
  foreign-body-in-nose:
    snomed: '74699008'
    display: Foreign body in nose
    broader: [foreign-body]
    topics: [ent, nose]
    composes: { finding: foreign-body, site: nose }
  foreign-body-in-throat:
    snomed: '25479004'
    display: Foreign body in pharynx
    broader: [foreign-body]
    topics: [ent, throat]
    composes: { finding: foreign-body, site: throat }
  nose-injury:
    snomed: '19491003'
    display: Injury of nose
    broader: [injury]
    topics: [ent, nose]
    composes: { finding: injury, site: nose }
  ear-injury:
    snomed: '2999009'
    display: Injury of ear
    broader: [injury]
    topics: [ent, ear]
    composes: { finding: injury, site: ear }
  mouth-injury:
    snomed: '65759007'
    display: Injury of mouth
    broader: [injury]
    topics: [ent, mouth]
    composes: { finding: injury, site: mouth }
  tongue-injury:
    snomed: '282783001'
    display: Injury of tongue
    broader: [mouth-injury]
    topics: [ent]
    composes: { finding: injury, site: tongue }
  tooth-injury:
    snomed: '1162599006'
    display: Injury of tooth
    broader: [injury]
    topics: [ent, mouth]
    composes: { finding: injury, site: tooth }
  jaw-injury:
    snomed: '282756002'
    display: Jaw injury
    broader: [injury]
    topics: [ent]
    composes: { finding: injury, site: jaw }
  facial-injury:
    snomed: '125593007'
    display: Injury of face
    broader: [injury]
    topics: [ent]
    composes: { finding: injury, site: face }
