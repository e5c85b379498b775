# What can be felt or seen anywhere. Joined to a body site, each gives the symptom that `composes` the two.
kind: symptom
concepts:
  pain: { snomed: '22253000', display: Pain, topics: [pain, located] }
  swelling: { snomed: '65124004', display: Swelling, topics: [located] }
  stiffness: { snomed: '271587009', display: Stiffness, topics: [located] }
  itching: { snomed: '418290006', display: Itching, topics: [skin, rash, accompanying] }
  numbness: { snomed: '44077006', display: Numbness, topics: [neurological, nerves, located] }
  tingling: { snomed: '91019004', display: Paresthesia, topics: [neurological, nerves, located] }
  weakness: { snomed: '26544005', display: Muscle weakness, topics: [neurological, nerves, located] }
  redness: { snomed: '247441003', display: Erythema, topics: [skin, rash, located] }
  bleeding: { snomed: '131148009', display: Bleeding, topics: [bleeding] }
  lump: { snomed: '300848003', display: Mass of body structure, topics: [lump, located] }
  rash: { snomed: '271807003', display: Eruption, topics: [skin, rash, located] }
  discharge: { display: Discharge, topics: [located] }
  cramp: { snomed: '55300003', display: Cramp, topics: [located] }
  spasm: { snomed: '45352006', display: Spasm, topics: [musculoskeletal, located] }
  burning: { snomed: '90673000', display: Burning sensation, topics: [located] }
  tightness: { snomed: '299954009', display: Tightness sensation, topics: [located] }
  blockage: { display: Blocked feeling }
  dryness: { display: Dryness }
  bruising: { snomed: '125667009', display: Contusion, topics: [hematologic, bleeding] }
  injury: { snomed: '417746004', display: Traumatic injury, topics: [injury, located] }
  tremor: { snomed: '26079004', display: Tremor, topics: [neurological, nerves] }
  sprain: { snomed: '105611005', display: Sprain of joint, broader: [injury], topics: [musculoskeletal, limb] }
  strain: { snomed: '48532005', display: Muscle strain, broader: [injury], topics: [musculoskeletal] }
  wound: { snomed: '125643001', display: Open wound, broader: [injury], topics: [skin] }
  laceration: { snomed: '312608009', display: Laceration - injury, broader: [wound], topics: [skin] }
  burn-injury: { snomed: '125666000', display: Burn, broader: [injury], topics: [skin] }
  ulcer: { snomed: '46742003', display: Skin ulcer, topics: [skin, rash, located] }
  twitching: { snomed: '60238002', display: Muscle twitch, topics: [neurological, nerves, located] }
  irritation: { snomed: '367466007', display: Skin irritation, topics: [skin, rash, located] }
  foreign-body: { snomed: '125670008', display: Foreign body, topics: [injury, located] }
  deformity: { snomed: '417893002', display: Deformity, topics: [musculoskeletal, located] }
  paralysis: { snomed: '44695005', display: Paralysis, broader: [weakness] }
  abrasion: { snomed: '399963005', display: Abrasion, broader: [injury], topics: [skin] }
  nerve-pain: { snomed: '247398009', display: Neuropathic pain, broader: [pain], topics: [neurological, nerves] }
