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
  blistering-rash: { snomed: '79893008', display: Vesicular eruption, broader: [rash, blister], topics: [skin] }
  diaper-rash:
    snomed: '91487003'
    display: Diaper rash
    broader: [rash]
    topics: [skin]
    composes: { finding: rash, site: diaper-area }
  generalized-itching:
    snomed: '276444007'
    display: Generalized pruritus
    broader: [itching]
    topics: [skin]
    composes: { finding: itching, site: whole-body }
  itchy-scalp:
    snomed: '275921007'
    display: Scalp itchy
    broader: [itching]
    topics: [skin]
    composes: { finding: itching, site: scalp }
  dry-skin: { snomed: '16386004', display: Dry skin, topics: [skin, rash], composes: { finding: dryness, site: skin } }
  flaky-skin: { snomed: '271761007', display: Scaly skin, topics: [skin, rash, located] }
  peeling-skin: { snomed: '271767006', display: Peeling of skin, topics: [skin, rash, located] }
  cracked-skin: { snomed: '95321009', display: Fissure in skin, topics: [skin, rash, located] }
  blister: { snomed: '417237009', display: Blister, topics: [skin, rash, located] }
  pimples: { snomed: '789493002', display: Pimple of skin, topics: [skin, rash, located] }
  pustules: { snomed: '271760008', display: Pustule, topics: [skin, rash, located] }
  skin-lump:
    snomed: '297960002'
    display: Mass of skin
    broader: [lump]
    topics: [skin]
    composes: { finding: lump, site: skin }
  changing-mole: { snomed: '201340008', display: Pigmented skin lesion, broader: [skin-lesion], topics: [skin] }
  skin-discoloration: { snomed: '3253007', display: Discoloration of skin, topics: [skin, rash, located] }
  dark-patches:
    { snomed: '49765009', display: Hyperpigmentation of skin, broader: [skin-discoloration], topics: [skin] }
  flushing: { snomed: '238810007', display: Flushing, topics: [skin, accompanying] }
  sun-sensitivity: { snomed: '90128006', display: Photosensitivity, topics: [skin, rash] }
  skin-pain:
    snomed: '301364008'
    display: Pain of skin
    broader: [pain]
    topics: [skin]
    composes: { finding: pain, site: skin }
  sensitive-skin: { snomed: '16539002', display: Increased skin sensitivity, topics: [skin, located] }
  hair-loss: { snomed: '278040002', display: Loss of hair, topics: [skin] }
  hair-texture-change:
    { snomed: '5149003', display: Abnormal hair texture, topics: [skin], composes: { finding: dryness, site: hair } }
  nail-change: { snomed: '297989000', display: Nail problem, topics: [skin] }
  nail-clubbing: { snomed: '4373005', display: Clubbing of nail, broader: [nail-change], topics: [skin] }
  nail-injury:
    snomed: '275320004'
    display: Injury of nail
    broader: [injury]
    topics: [skin]
    composes: { finding: injury, site: nail }
  callus: { snomed: '229811005', display: Foot callus, topics: [skin] }
  scar: { snomed: '70582006', display: Scar of skin, topics: [skin, located] }
  slow-healing: { snomed: '271618001', display: Impaired wound healing, topics: [skin] }
  wound-pain: { snomed: '298012000', display: Wound pain, broader: [pain], topics: [skin] }
  wound-opening: { snomed: '225553008', display: Wound dehiscence, topics: [skin, injury] }
  leg-ulcer:
    snomed: '95344007'
    display: Ulcer of lower extremity
    broader: [ulcer]
    topics: [skin, limb]
    composes: { finding: ulcer, site: leg }
  foot-ulcer:
    snomed: '95345008'
    display: Ulcer of foot
    broader: [ulcer]
    topics: [skin, limb]
    composes: { finding: ulcer, site: foot }
  face-lump:
    snomed: '299704007'
    display: Lump on face
    broader: [lump]
    topics: [skin]
    composes: { finding: lump, site: face }
  head-lump:
    snomed: '432525007'
    display: Mass of head
    broader: [lump]
    topics: [skin]
    composes: { finding: lump, site: head }
  finger-cut:
    snomed: '274172008'
    display: Laceration of finger
    broader: [laceration, finger-injury]
    topics: [skin]
    composes: { finding: laceration, site: finger }
  hand-cut:
    snomed: '284549007'
    display: Laceration of hand
    broader: [laceration, hand-injury]
    topics: [skin]
    composes: { finding: laceration, site: hand }
  leg-cut:
    snomed: '283357002'
    display: Laceration of lower limb
    broader: [laceration, leg-injury]
    topics: [skin]
    composes: { finding: laceration, site: leg }
  face-cut:
    snomed: '370247008'
    display: Facial laceration
    broader: [laceration, facial-injury]
    topics: [skin]
    composes: { finding: laceration, site: face }
  scalp-cut:
    snomed: '274166008'
    display: Scalp laceration
    broader: [laceration, head-injury]
    topics: [skin]
    composes: { finding: laceration, site: scalp }
  hand-burn:
    snomed: '14893008'
    display: Burn of hand
    broader: [burn-injury]
    topics: [skin]
    composes: { finding: burn-injury, site: hand }
  puncture-wound: { snomed: '312609001', display: Puncture wound - injury, broader: [wound], topics: [skin] }
  stab-wound: { snomed: '425322008', display: Stab wound, broader: [wound], topics: [skin] }
  gunshot-wound: { snomed: '283545005', display: Gunshot wound, broader: [wound], topics: [skin] }
  needlestick:
    { snomed: '10850741000119108', display: Accidental needle stick injury, broader: [injury], topics: [skin] }
  splinter: { snomed: '443678007', display: Splinter foreign body, broader: [foreign-body], topics: [skin] }
  animal-bite: { snomed: '399907009', display: Animal bite wound, broader: [injury], topics: [skin] }
  dog-bite: { snomed: '283734005', display: Dog bite - wound, broader: [animal-bite], topics: [skin] }
  cat-bite: { snomed: '283782004', display: Cat bite - wound, broader: [animal-bite], topics: [skin] }
  human-bite: { snomed: '262555007', display: Human bite - wound, broader: [injury], topics: [skin] }
  snake-bite: { snomed: '238456006', display: Snake bite, broader: [injury], topics: [skin] }
  insect-bite: { snomed: '276433004', display: Insect bite - wound, topics: [skin, injury, rash, located] }
  tick-bite: { snomed: '95898004', display: Tick bite, topics: [skin, injury, rash, located] }
  spider-bite: { snomed: '403149008', display: Spider bite wound, topics: [skin, injury, rash, located] }
  insect-sting: { snomed: '299971005', display: Insect sting, topics: [skin, injury, located] }
  breast-pain:
    snomed: '53430007'
    display: Pain of breast
    broader: [pain]
    topics: [skin, breast]
    composes: { finding: pain, site: breast }
  nipple-pain:
    snomed: '247350000'
    display: Sore nipple
    broader: [breast-pain]
    topics: [skin]
    composes: { finding: pain, site: nipple }
  nipple-discharge:
    snomed: '54302000'
    display: Discharge from nipple
    topics: [skin, breast]
    composes: { finding: discharge, site: nipple }
  bloody-nipple-discharge:
    snomed: '290113009'
    display: Bloody nipple discharge
    broader: [nipple-discharge]
    topics: [skin]
    composes: { finding: bleeding, site: nipple }
  nipple-change: { snomed: '290119008', display: Nipple problem, topics: [skin, breast] }
  breast-dimpling: { snomed: '129796009', display: Skin retraction of breast, topics: [skin, breast] }
  breast-engorgement: { snomed: '49746001', display: Engorgement of breasts, topics: [skin, breast] }
  breast-asymmetry: { snomed: '271691008', display: Breasts asymmetrical, topics: [skin, breast] }
