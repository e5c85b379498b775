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
  nocturia: { snomed: '139394000', display: Nocturia, topics: [genitourinary, urinary] }
  polyuria: { snomed: '28442001', display: Polyuria, topics: [genitourinary, urinary] }
  low-urine-output: { snomed: '83128009', display: Oliguria, topics: [genitourinary, urinary] }
  urinary-hesitancy: { snomed: '5972002', display: Delay when starting to pass urine, topics: [genitourinary, urinary] }
  difficulty-urinating: { snomed: '102835006', display: Difficulty passing urine, topics: [genitourinary, urinary] }
  weak-stream: { snomed: '162128006', display: Poor stream of urine, topics: [genitourinary, urinary] }
  urinary-dribbling: { snomed: '58972000', display: Dribbling of urine, topics: [genitourinary, urinary] }
  incomplete-emptying:
    { snomed: '249288007', display: Incomplete emptying of bladder, topics: [genitourinary, urinary] }
  urge-incontinence:
    snomed: '87557004'
    display: Urge incontinence of urine
    broader: [urinary-incontinence, urinary-urgency]
    topics: [genitourinary]
  bedwetting:
    { snomed: '8009008', display: Nocturnal enuresis, broader: [urinary-incontinence], topics: [genitourinary] }
  dark-urine: { snomed: '39575007', display: Urine looks dark, topics: [genitourinary, urinary] }
  cloudy-urine: { snomed: '102866000', display: Abnormal urine, topics: [genitourinary, urinary] }
  smelly-urine: { snomed: '278017001', display: Malodorous urine, topics: [genitourinary, urinary] }
  bladder-pain:
    snomed: '15803009'
    display: Bladder pain
    broader: [pain]
    topics: [genitourinary, urinary, abdomen]
    composes: { finding: pain, site: bladder }
  bladder-spasm:
    snomed: '249297006'
    display: Spasm of bladder
    topics: [genitourinary, urinary]
    composes: { finding: spasm, site: bladder }
  urethral-discharge:
    snomed: '9957009'
    display: Urethral discharge
    topics: [genitourinary, urinary]
    composes: { finding: discharge, site: urethra }
  penile-discharge:
    snomed: '2910007'
    display: Discharge from penis
    topics: [genitourinary, urinary]
    composes: { finding: discharge, site: penis }
  penile-pain:
    snomed: '285375003'
    display: Pain in penis
    broader: [pain]
    topics: [genitourinary]
    composes: { finding: pain, site: penis }
  penile-lesion:
    snomed: '300513000'
    display: Lesion of penis
    topics: [genitourinary, rash]
    composes: { finding: ulcer, site: penis }
  scrotal-pain:
    snomed: '20502007'
    display: Pain in scrotum
    broader: [pain]
    topics: [genitourinary, testicular]
    composes: { finding: pain, site: scrotum }
  testicular-swelling:
    snomed: '438457000'
    display: Swelling of testicle
    broader: [swelling]
    topics: [genitourinary, testicular]
    composes: { finding: swelling, site: testicle }
  scrotal-swelling:
    snomed: '271687003'
    display: Swelling of scrotum
    broader: [swelling]
    topics: [genitourinary, testicular]
    composes: { finding: swelling, site: scrotum }
  testicular-lump:
    snomed: '87860000'
    display: Testicular mass
    broader: [lump]
    topics: [genitourinary, testicular]
    composes: { finding: lump, site: testicle }
  scrotal-lump:
    snomed: '53929009'
    display: Scrotal mass
    broader: [lump]
    topics: [genitourinary, testicular]
    composes: { finding: lump, site: scrotum }
  blood-in-semen: { snomed: '34615008', display: Hemospermia, broader: [bleeding], topics: [genitourinary] }
  erection-difficulty: { snomed: '276364001', display: Problem getting an erection, topics: [genitourinary] }
  prolonged-erection: { snomed: '236758000', display: Prolonged erection of penis, topics: [genitourinary] }
  early-ejaculation: { snomed: '44001008', display: Premature ejaculation, topics: [genitourinary] }
  delayed-ejaculation: { snomed: '15405008', display: Late ejaculation, topics: [genitourinary] }
  painful-ejaculation: { snomed: '50818007', display: Painful ejaculation, topics: [genitourinary] }
  low-libido: { snomed: '8357008', display: Reduced libido, topics: [genitourinary] }
  orgasm-difficulty: { snomed: '40915004', display: Orgasm impairment, topics: [genitourinary] }
  painful-sex: { snomed: '71315007', display: Dyspareunia, topics: [genitourinary] }
  genital-itching:
    snomed: '267802000'
    display: Pruritus of genital organs
    topics: [genitourinary]
    composes: { finding: itching, site: genitals }
  genital-lesion:
    snomed: '724386005'
    display: Lesion of genitalia
    topics: [genitourinary, rash]
    composes: { finding: ulcer, site: genitals }
  genital-pain:
    snomed: '162138001'
    display: Genitourinary pain
    broader: [pain]
    topics: [genitourinary]
    composes: { finding: pain, site: genitals }
  genital-injury:
    snomed: '282772005'
    display: Genital injury
    broader: [injury]
    topics: [genitourinary]
    composes: { finding: injury, site: genitals }
  perineal-pain:
    snomed: '225565007'
    display: Perineal pain
    broader: [pain]
    topics: [genitourinary]
    composes: { finding: pain, site: perineum }
  vaginal-itching:
    snomed: '34363003'
    display: Pruritus of vagina
    broader: [genital-itching]
    topics: [genitourinary, gynecological]
    composes: { finding: itching, site: vagina }
  vulvar-itching:
    snomed: '67882000'
    display: Pruritus of vulva
    broader: [genital-itching]
    topics: [genitourinary, gynecological]
    composes: { finding: itching, site: vulva }
  vaginal-dryness:
    snomed: '31908003'
    display: Vaginal dryness
    topics: [genitourinary, gynecological]
    composes: { finding: dryness, site: vagina }
  vaginal-pain:
    snomed: '38343000'
    display: Vaginal pain
    broader: [pain]
    topics: [genitourinary, gynecological]
    composes: { finding: pain, site: vagina }
  vaginal-irritation:
    snomed: '161816004'
    display: Vaginal irritation
    topics: [genitourinary, gynecological]
    composes: { finding: burning, site: vagina }
  vulvar-pain:
    snomed: '162145001'
    display: Vulval pain
    broader: [pain]
    topics: [genitourinary, gynecological]
    composes: { finding: pain, site: vulva }
  vulvar-lump:
    snomed: '289477004'
    display: Mass of vulva
    broader: [lump]
    topics: [genitourinary, gynecological]
    composes: { finding: lump, site: vulva }
  pelvic-lump:
    snomed: '74285003'
    display: Pelvic mass
    broader: [lump]
    topics: [genitourinary, abdomen]
    composes: { finding: lump, site: pelvis }
  period-pain: { snomed: '266599000', display: Dysmenorrhea, topics: [genitourinary, gynecological, abdomen] }
  heavy-periods: { snomed: '386692008', display: Menorrhagia, topics: [genitourinary, gynecological, bleeding] }
  light-periods: { snomed: '64206003', display: Hypomenorrhea, topics: [genitourinary, gynecological] }
  irregular-periods: { snomed: '80182007', display: Irregular periods, topics: [genitourinary, gynecological] }
  infrequent-periods: { snomed: '52073004', display: Oligomenorrhea, topics: [genitourinary, gynecological] }
  frequent-periods: { snomed: '52754008', display: Polymenorrhea, topics: [genitourinary, gynecological] }
  absent-periods: { snomed: '14302001', display: Amenorrhea, topics: [genitourinary, gynecological] }
  late-period: { snomed: '84292000', display: Menstrual period late, topics: [genitourinary, gynecological] }
  intermenstrual-bleeding:
    snomed: '64996003'
    display: Intermenstrual bleeding - irregular
    broader: [vaginal-bleeding]
    topics: [genitourinary]
  postcoital-bleeding:
    { snomed: '48880000', display: Postcoital bleeding, broader: [vaginal-bleeding], topics: [genitourinary] }
  postmenopausal-bleeding:
    { snomed: '76742009', display: Postmenopausal bleeding, broader: [vaginal-bleeding], topics: [genitourinary] }
  premenstrual-symptoms: { snomed: '10885003', display: Premenstrual symptom, topics: [genitourinary, gynecological] }
  ovulation-pain:
    { snomed: '43548008', display: Mittelschmerz, broader: [pelvic-pain], topics: [genitourinary, gynecological] }
  trouble-conceiving: { snomed: '27034006', display: Fertility problem, topics: [genitourinary] }
  reduced-fetal-movement:
    { snomed: '276369006', display: Reduced fetal movement, topics: [genitourinary, gynecological] }
  waters-breaking:
    { snomed: '169734005', display: Spontaneous rupture of fetal membranes, topics: [genitourinary, gynecological] }
  contractions: { display: Uterine contractions, topics: [genitourinary, gynecological, abdomen] }
