# Constitutional symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  fever: { snomed: '386661006', display: Fever, topics: [constitutional, fever, accompanying] }
  chills: { snomed: '43724002', display: Chill, topics: [constitutional, fever, accompanying] }
  night-sweats: { snomed: '42984000', display: Night sweats, topics: [constitutional, fever, accompanying] }
  fatigue: { snomed: '84229001', display: Fatigue, topics: [constitutional, tiredness, accompanying] }
  malaise: { snomed: '367391008', display: Malaise, topics: [constitutional, tiredness, accompanying] }
  generalized-weakness: { snomed: '13791008', display: Asthenia, topics: [constitutional, tiredness, accompanying] }
  weight-loss: { snomed: '89362005', display: Weight loss, topics: [constitutional, weight] }
  weight-gain: { snomed: '8943002', display: Weight gain, topics: [constitutional, weight] }
  poor-appetite: { snomed: '79890006', display: Loss of appetite, topics: [constitutional, weight, accompanying] }
  sweating: { snomed: '52613005', display: Excessive sweating, topics: [constitutional, fever, accompanying] }
  cold-sweat: { snomed: '83547004', display: Cold sweat, broader: [sweating], topics: [constitutional] }
  drowsiness: { snomed: '271782001', display: Drowsy, topics: [constitutional, tiredness, sleep, accompanying] }
  flu-like-symptoms: { snomed: '315642008', display: Influenza-like symptoms, topics: [constitutional, fever] }
  increased-appetite: { snomed: '72405004', display: Increased appetite, topics: [constitutional, weight] }
  unexplained-weight-loss:
    { snomed: '422868009', display: Unexplained weight loss, broader: [weight-loss], topics: [constitutional] }
  poor-weight-gain: { snomed: '36440009', display: Failure to gain weight, topics: [constitutional, weight] }
  cannot-lose-weight: { snomed: '83421005', display: Failure to lose weight, topics: [constitutional, weight] }
  poor-feeding: { snomed: '299698007', display: Feeding poor, topics: [constitutional, weight] }
  excessive-crying: { snomed: '225460000', display: Constantly crying, topics: [constitutional] }
  unsettled-infant: { snomed: '444951002', display: Unsettled infant, topics: [constitutional] }
  floppiness: { snomed: '398151007', display: Decreased muscle tone, topics: [constitutional, nerves] }
  low-temperature: { snomed: '386689009', display: Hypothermia, topics: [constitutional] }
  feeling-cold: { snomed: '724233009', display: Sensation of being cold, topics: [constitutional, accompanying] }
  exercise-intolerance: { snomed: '77427003', display: Activity intolerance, topics: [constitutional, tiredness] }
  reduced-mobility: { snomed: '8510008', display: Reduced mobility, topics: [constitutional] }
  pallor: { snomed: '398979000', display: Pale complexion, topics: [constitutional] }
  generalized-swelling:
    snomed: '271808008'
    display: Generalized edema
    broader: [swelling]
    topics: [constitutional]
    composes: { finding: swelling, site: whole-body }
  fluid-retention: { snomed: '43498006', display: Body fluid retention, topics: [constitutional, weight] }
  body-odor: { snomed: '81917002', display: Body odor, topics: [constitutional] }
  yawning: { snomed: '248626009', display: Yawning, topics: [constitutional, tiredness, accompanying] }
  withdrawal-symptoms: { snomed: '720822008', display: Withdrawal symptom, topics: [constitutional] }
  hangover: { snomed: '32553006', display: Hangover, topics: [constitutional] }
  overdose: { snomed: '1149222004', display: Overdose, topics: [constitutional, injury] }
  poisoning: { snomed: '72431002', display: Accidental poisoning, topics: [constitutional, injury] }
  road-accident: { snomed: '418399005', display: Motor vehicle accident, topics: [constitutional, injury] }
  assault: { snomed: '52684005', display: Assault, topics: [constitutional, injury] }
  smoke-inhalation: { snomed: '426936004', display: Smoke inhalation injury, topics: [constitutional, injury] }
