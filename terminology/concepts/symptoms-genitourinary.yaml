# Genitourinary symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  dysuria: { snomed: '49650001', display: Dysuria, topics: [genitourinary, urinary] }
  urinary-frequency:
    { snomed: '162116003', display: Increased frequency of urination, topics: [genitourinary, urinary] }
  urinary-urgency: { snomed: '75088002', display: Urgent desire to urinate, topics: [genitourinary, urinary] }
  hematuria: { snomed: '34436003', display: Blood in urine, broader: [bleeding], topics: [genitourinary, urinary] }
  urinary-incontinence: { snomed: '165232002', display: Urinary incontinence, topics: [genitourinary, urinary] }
  urinary-retention: { snomed: '267064002', display: Retention of urine, topics: [genitourinary, urinary] }
  flank-pain:
    snomed: '247355005'
    display: Flank pain
    broader: [pain]
    topics: [genitourinary, abdomen, urinary]
    composes: { finding: pain, site: flank }
  vaginal-discharge:
    snomed: '271939006'
    display: Vaginal discharge
    topics: [genitourinary, gynecological]
    composes: { finding: discharge, site: vagina }
  vaginal-bleeding:
    snomed: '289530006'
    display: Vaginal bleeding
    broader: [bleeding]
    topics: [genitourinary, gynecological]
    composes: { finding: bleeding, site: vagina }
  pelvic-pain:
    snomed: '30473006'
    display: Pain in pelvis
    broader: [pain]
    topics: [genitourinary, abdomen]
    composes: { finding: pain, site: pelvis }
  testicular-pain:
    snomed: '63901009'
    display: Pain in testicle
    broader: [pain]
    topics: [genitourinary, testicular]
    composes: { finding: pain, site: testicle }
