# Musculoskeletal symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  joint-pain:
    snomed: '57676002'
    display: Joint pain
    broader: [pain]
    topics: [musculoskeletal, limb]
    composes: { finding: pain, site: joint }
  joint-swelling:
    snomed: '271771009'
    display: Joint swelling
    broader: [swelling]
    topics: [musculoskeletal, limb]
    composes: { finding: swelling, site: joint }
  joint-stiffness:
    snomed: '84445001'
    display: Joint stiffness
    broader: [stiffness]
    topics: [musculoskeletal, limb]
    composes: { finding: stiffness, site: joint }
  back-pain:
    snomed: '161891005'
    display: Backache
    broader: [pain]
    topics: [musculoskeletal, back]
    composes: { finding: pain, site: back }
  low-back-pain:
    snomed: '279039007'
    display: Low back pain
    broader: [back-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: lower-back }
  neck-pain:
    snomed: '81680005'
    display: Neck pain
    broader: [pain]
    topics: [musculoskeletal, neck]
    composes: { finding: pain, site: neck }
  neck-stiffness:
    snomed: '161882006'
    display: Stiff neck
    broader: [stiffness]
    topics: [musculoskeletal, neck]
    composes: { finding: stiffness, site: neck }
  muscle-aches:
    snomed: '68962001'
    display: Muscle pain
    topics: [musculoskeletal, accompanying]
    composes: { finding: pain, site: muscle }
  leg-pain:
    snomed: '10601006'
    display: Pain in lower limb
    broader: [pain]
    topics: [musculoskeletal, limb]
    composes: { finding: pain, site: leg }
  arm-pain:
    snomed: '102556003'
    display: Pain in upper limb
    broader: [pain]
    topics: [musculoskeletal, limb]
    composes: { finding: pain, site: arm }
  knee-pain:
    snomed: '1003722009'
    display: Pain of knee region
    broader: [joint-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: knee }
  shoulder-pain:
    snomed: '45326000'
    display: Shoulder pain
    broader: [joint-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: shoulder }
  hip-pain:
    snomed: '49218002'
    display: Hip pain
    broader: [joint-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: hip }
  ankle-pain:
    snomed: '247373008'
    display: Ankle pain
    broader: [joint-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: ankle }
  wrist-pain:
    snomed: '56608008'
    display: Pain in wrist
    broader: [joint-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: wrist }
  elbow-pain:
    snomed: '74323005'
    display: Pain in elbow
    broader: [joint-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: elbow }
  hand-pain:
    snomed: '53057004'
    display: Hand pain
    broader: [pain]
    topics: [musculoskeletal, limb]
    composes: { finding: pain, site: hand }
  foot-pain:
    snomed: '47933007'
    display: Foot pain
    broader: [pain]
    topics: [musculoskeletal, limb]
    composes: { finding: pain, site: foot }
  fall: { snomed: '1912002', display: Fall, topics: [musculoskeletal, injury] }
  upper-back-pain:
    snomed: '279038004'
    display: Thoracic back pain
    broader: [back-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: upper-back }
  shoulder-blade-pain:
    snomed: '20793008'
    display: Scapulalgia
    broader: [pain]
    topics: [musculoskeletal, back]
    composes: { finding: pain, site: shoulder-blade }
  tailbone-pain:
    snomed: '34789001'
    display: Pain in coccyx
    broader: [pain]
    topics: [musculoskeletal, back]
    composes: { finding: pain, site: tailbone }
  sacroiliac-pain:
    snomed: '202487003'
    display: Sacroiliac joint pain
    broader: [low-back-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: sacroiliac-joint }
  buttock-pain:
    snomed: '279043006'
    display: Pain in buttock
    broader: [pain]
    topics: [musculoskeletal, back]
    composes: { finding: pain, site: buttock }
  back-spasm:
    snomed: '203095000'
    display: Spasm of back muscles
    broader: [spasm]
    topics: [musculoskeletal, back]
    composes: { finding: spasm, site: back }
  chest-wall-pain:
    snomed: '102588006'
    display: Chest wall pain
    broader: [chest-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: chest-wall }
  rib-pain:
    snomed: '297217002'
    display: Rib pain
    broader: [pain]
    topics: [musculoskeletal, chest]
    composes: { finding: pain, site: rib }
  breastbone-pain:
    snomed: '298731003'
    display: Pain of sternum
    broader: [chest-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: breastbone }
  armpit-pain:
    snomed: '300953009'
    display: Pain in axilla
    broader: [pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: armpit }
  limb-pain:
    snomed: '90834002'
    display: Pain in limb
    broader: [pain]
    topics: [musculoskeletal, limb]
    composes: { finding: pain, site: limb }
  forearm-pain:
    snomed: '444899003'
    display: Pain in forearm
    broader: [arm-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: forearm }
  finger-pain:
    snomed: '18876004'
    display: Pain in finger
    broader: [hand-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: finger }
  thumb-pain:
    snomed: '300955002'
    display: Pain in thumb
    broader: [hand-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: thumb }
  knuckle-pain:
    snomed: '202472008'
    display: Hand joint pain
    broader: [joint-pain, hand-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: knuckle }
  thigh-pain:
    snomed: '78514002'
    display: Thigh pain
    broader: [leg-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: thigh }
  kneecap-pain:
    snomed: '239733006'
    display: Anterior knee pain
    broader: [knee-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: kneecap }
  heel-pain:
    snomed: '2733002'
    display: Heel pain
    broader: [foot-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: heel }
  forefoot-pain:
    snomed: '10085004'
    display: Metatarsalgia
    broader: [foot-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: ball-of-foot }
  toe-pain:
    snomed: '285365001'
    display: Pain in toe
    broader: [foot-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: toe }
  big-toe-pain:
    snomed: '418237007'
    display: Pain in hallux
    broader: [toe-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: big-toe }
  bone-pain:
    snomed: '12584003'
    display: Bone pain
    broader: [pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: bone }
  multiple-joint-pain:
    { snomed: '35678005', display: Multiple joint pain, broader: [joint-pain], topics: [musculoskeletal] }
  growing-pains: { snomed: '102482005', display: Growing pains, topics: [musculoskeletal, limb] }
  knee-swelling:
    snomed: '248491001'
    display: Swollen knee region
    broader: [joint-swelling]
    topics: [musculoskeletal]
    composes: { finding: swelling, site: knee }
  arm-swelling:
    snomed: '102558002'
    display: Edema of the upper extremity
    broader: [swelling]
    topics: [musculoskeletal, limb]
    composes: { finding: swelling, site: arm }
  hand-swelling:
    snomed: '299037003'
    display: Swelling of hand
    broader: [swelling]
    topics: [musculoskeletal, limb]
    composes: { finding: swelling, site: hand }
  finger-swelling:
    snomed: '299060006'
    display: Swelling of finger
    broader: [swelling]
    topics: [musculoskeletal, limb]
    composes: { finding: swelling, site: finger }
  toe-swelling:
    snomed: '277890004'
    display: Toe swelling
    broader: [swelling]
    topics: [musculoskeletal, limb]
    composes: { finding: swelling, site: toe }
  knee-stiffness:
    snomed: '249913002'
    display: Knee stiff
    broader: [joint-stiffness]
    topics: [musculoskeletal]
    composes: { finding: stiffness, site: knee }
  hip-stiffness:
    snomed: '249914008'
    display: Hip stiff
    broader: [joint-stiffness]
    topics: [musculoskeletal]
    composes: { finding: stiffness, site: hip }
  shoulder-stiffness:
    snomed: '249918006'
    display: Shoulder stiff
    broader: [joint-stiffness]
    topics: [musculoskeletal]
    composes: { finding: stiffness, site: shoulder }
  hand-stiffness:
    snomed: '249915009'
    display: Hand joint stiff
    broader: [joint-stiffness]
    topics: [musculoskeletal]
    composes: { finding: stiffness, site: hand }
  morning-stiffness:
    { snomed: '40144003', display: Morning stiffness - joint, broader: [joint-stiffness], topics: [musculoskeletal] }
  muscle-stiffness:
    snomed: '16046003'
    display: Muscle rigidity
    broader: [stiffness]
    topics: [musculoskeletal]
    composes: { finding: stiffness, site: muscle }
  muscle-tension:
    snomed: '250069006'
    display: Muscle tension
    topics: [musculoskeletal]
    composes: { finding: tightness, site: muscle }
  leg-cramps:
    snomed: '449917004'
    display: Cramp in lower limb
    broader: [cramp]
    topics: [musculoskeletal, limb]
    composes: { finding: cramp, site: leg }
  calf-cramps:
    snomed: '449918009'
    display: Cramp in lower leg
    broader: [leg-cramps]
    topics: [musculoskeletal]
    composes: { finding: cramp, site: lower-leg }
  limited-movement:
    { snomed: '70733008', display: Limitation of joint movement, topics: [musculoskeletal, limb, located] }
  joint-clicking: { snomed: '202596000', display: Clicking joint, topics: [musculoskeletal, limb, located] }
  hip-clicking: { snomed: '202606004', display: Clicking hip, broader: [joint-clicking], topics: [musculoskeletal] }
  joint-locking: { snomed: '249923006', display: Locking of joint, topics: [musculoskeletal, limb, located] }
  knee-giving-way: { snomed: '250102002', display: Unstable knee, topics: [musculoskeletal, limb] }
  ankle-giving-way: { snomed: '813001', display: Ankle instability, topics: [musculoskeletal, limb] }
  shoulder-instability: { snomed: '298854003', display: Shoulder joint unstable, topics: [musculoskeletal, limb] }
  limp: { snomed: '16973004', display: Limping, topics: [musculoskeletal, limb] }
  difficulty-walking: { snomed: '228158008', display: Walking disability, topics: [musculoskeletal, limb] }
  difficulty-standing: { snomed: '249902000', display: Difficulty standing, topics: [musculoskeletal, limb] }
  height-loss: { snomed: '71781005', display: Decrease in height, topics: [musculoskeletal] }
  foot-deformity:
    snomed: '229844004'
    display: Deformity of foot
    broader: [deformity]
    topics: [musculoskeletal]
    composes: { finding: deformity, site: foot }
  hand-deformity:
    snomed: '299033004'
    display: Deformity of hand
    broader: [deformity]
    topics: [musculoskeletal]
    composes: { finding: deformity, site: hand }
  leg-lump:
    snomed: '309527000'
    display: Mass of lower limb
    broader: [lump]
    topics: [musculoskeletal, limb]
    composes: { finding: lump, site: leg }
  foot-lump:
    snomed: '442098006'
    display: Mass of foot
    broader: [lump]
    topics: [musculoskeletal, limb]
    composes: { finding: lump, site: foot }
  finger-lump:
    snomed: '248521008'
    display: Lump on finger
    broader: [lump]
    topics: [musculoskeletal, limb]
    composes: { finding: lump, site: finger }
  shoulder-lump:
    snomed: '427746000'
    display: Mass of shoulder region
    broader: [lump]
    topics: [musculoskeletal, limb]
    composes: { finding: lump, site: shoulder }
  chest-lump:
    snomed: '441124000'
    display: Mass of chest wall
    broader: [lump]
    topics: [musculoskeletal]
    composes: { finding: lump, site: chest }
  recurrent-falls: { snomed: '279992002', display: Recurrent falls, broader: [fall], topics: [musculoskeletal] }
  fall-from-height: { snomed: '429482004', display: Fall from high place, broader: [fall], topics: [musculoskeletal] }
  neck-injury:
    snomed: '90460009'
    display: Injury of neck
    broader: [injury]
    topics: [musculoskeletal, neck]
    composes: { finding: injury, site: neck }
  whiplash: { snomed: '39848009', display: Whiplash injury to neck, broader: [neck-injury], topics: [musculoskeletal] }
  back-injury:
    snomed: '712893003'
    display: Injury of back
    broader: [injury]
    topics: [musculoskeletal, back]
    composes: { finding: injury, site: back }
  chest-injury:
    snomed: '262525000'
    display: Chest injury
    broader: [injury]
    topics: [musculoskeletal, chest]
    composes: { finding: injury, site: chest }
  rib-injury:
    snomed: '282770002'
    display: Injury of ribs
    broader: [chest-injury]
    topics: [musculoskeletal]
    composes: { finding: injury, site: rib }
  arm-injury:
    snomed: '127278005'
    display: Injury of upper extremity
    broader: [injury]
    topics: [musculoskeletal, limb]
    composes: { finding: injury, site: arm }
  shoulder-injury:
    snomed: '125594001'
    display: Injury of shoulder region
    broader: [injury]
    topics: [musculoskeletal, limb]
    composes: { finding: injury, site: shoulder }
  elbow-injury:
    snomed: '125596004'
    display: Injury of elbow
    broader: [arm-injury]
    topics: [musculoskeletal]
    composes: { finding: injury, site: elbow }
  forearm-injury:
    snomed: '125597008'
    display: Injury of forearm
    broader: [arm-injury]
    topics: [musculoskeletal]
    composes: { finding: injury, site: forearm }
  wrist-injury:
    snomed: '125598003'
    display: Injury of wrist
    broader: [arm-injury]
    topics: [musculoskeletal]
    composes: { finding: injury, site: wrist }
  hand-injury:
    snomed: '125599006'
    display: Injury of hand
    broader: [injury]
    topics: [musculoskeletal, limb]
    composes: { finding: injury, site: hand }
  finger-injury:
    snomed: '52011008'
    display: Injury of finger
    broader: [hand-injury]
    topics: [musculoskeletal]
    composes: { finding: injury, site: finger }
  thumb-injury:
    snomed: '262520005'
    display: Thumb injury
    broader: [hand-injury]
    topics: [musculoskeletal]
    composes: { finding: injury, site: thumb }
  leg-injury:
    snomed: '127279002'
    display: Injury of lower limb
    broader: [injury]
    topics: [musculoskeletal, limb]
    composes: { finding: injury, site: leg }
  hip-injury:
    snomed: '125600009'
    display: Injury of hip region
    broader: [injury]
    topics: [musculoskeletal, limb]
    composes: { finding: injury, site: hip }
  groin-injury:
    snomed: '11805005'
    display: Injury of groin
    broader: [injury]
    topics: [musculoskeletal]
    composes: { finding: injury, site: groin }
  knee-injury:
    snomed: '125601008'
    display: Injury of knee
    broader: [leg-injury]
    topics: [musculoskeletal]
    composes: { finding: injury, site: knee }
  lower-leg-injury:
    snomed: '125602001'
    display: Injury of lower leg
    broader: [leg-injury]
    topics: [musculoskeletal]
    composes: { finding: injury, site: lower-leg }
  ankle-injury:
    snomed: '125603006'
    display: Injury of ankle
    broader: [leg-injury]
    topics: [musculoskeletal]
    composes: { finding: injury, site: ankle }
  foot-injury:
    snomed: '125604000'
    display: Injury of foot
    broader: [injury]
    topics: [musculoskeletal, limb]
    composes: { finding: injury, site: foot }
  toe-injury:
    snomed: '282776008'
    display: Injury of toe
    broader: [foot-injury]
    topics: [musculoskeletal]
    composes: { finding: injury, site: toe }
  ankle-sprain:
    snomed: '44465007'
    display: Sprain of ankle
    broader: [sprain, ankle-injury]
    topics: [musculoskeletal]
    composes: { finding: sprain, site: ankle }
  wrist-sprain:
    snomed: '70704007'
    display: Sprain of wrist
    broader: [sprain, wrist-injury]
    topics: [musculoskeletal]
    composes: { finding: sprain, site: wrist }
  knee-sprain:
    snomed: '54888009'
    display: Sprain of knee
    broader: [sprain, knee-injury]
    topics: [musculoskeletal]
    composes: { finding: sprain, site: knee }
  thumb-sprain:
    snomed: '263130004'
    display: Sprain of thumb
    broader: [sprain, thumb-injury]
    topics: [musculoskeletal]
    composes: { finding: sprain, site: thumb }
  back-strain:
    snomed: '262965006'
    display: Strain of back muscle
    broader: [strain, back-injury]
    topics: [musculoskeletal]
    composes: { finding: strain, site: back }
  neck-strain:
    snomed: '360450007'
    display: Strain of neck muscle
    broader: [strain, neck-injury]
    topics: [musculoskeletal]
    composes: { finding: strain, site: neck }
  hamstring-strain:
    snomed: '481000119104'
    display: Strain of hamstring muscle
    broader: [strain, leg-injury]
    topics: [musculoskeletal]
    composes: { finding: strain, site: hamstring }
  crush-injury: { snomed: '125665001', display: Crushing injury, broader: [injury], topics: [musculoskeletal] }
