# Findings that say more together than apart. A pattern holds where every line of `all` has one of its clues, and at
# least `some` of the clues in `of` are there. It then counts as one more piece of evidence for its specialty.
- name: An overactive thyroid
  specialty: endocrinology
  some: 3
  of: weight-loss palpitations tremor heat-intolerance sweating increased-appetite anxiety frequent-stools bulging-eyes
    neck-swelling tachycardia
- name: An underactive thyroid
  specialty: endocrinology
  all: [weight-gain cold-intolerance feeling-cold]
  some: 2
  of: fatigue constipation dry-skin hair-loss heavy-periods poor-concentration hoarseness cold-intolerance
- name: High blood sugar
  specialty: endocrinology
  all: [excessive-thirst, polyuria urinary-frequency nocturia weight-loss blurred-vision]
- name: Too much cortisol or androgen
  specialty: endocrinology
  all: [weight-gain obesity]
  some: 2
  of: easy-bruising excess-hair acne irregular-periods hypertension weakness facial-swelling mood-swings
- name: Too little cortisol
  specialty: endocrinology
  all: [dark-patches skin-discoloration hypotension, fatigue generalized-weakness, weight-loss poor-appetite]
- name: Anemia
  specialty: hematology
  all: [fatigue generalized-weakness]
  some: 2
  of: pallor exertional-dyspnea dyspnea food-cravings palpitations tongue jaundice lightheadedness
- name: A disease of the marrow or lymph nodes
  specialty: hematology
  all: [swollen-glands easy-bruising easy-bleeding petechiae bone-pain]
  some: 2
  of: fatigue night-sweats weight-loss fever pallor bleeding-gums nosebleed recurrent-infections early-satiety
- name: Inflammatory arthritis
  specialty: rheumatology
  all: [joint-pain joint-swelling, morning-stiffness multiple-joint-pain psoriasis uveitis]
- name: Inflammatory back pain
  specialty: rheumatology
  all:
    [back-pain, morning-stiffness stiffness uveitis psoriasis, circumstance:eased-by-activity morning-stiffness uveitis]
- name: A connective tissue disease
  specialty: rheumatology
  all: [joint-pain muscle-aches joint-swelling]
  some: 3
  of: fatigue rash mouth-ulcer sun-sensitivity hair-loss raynauds-phenomenon dry-eyes dry-mouth stiffness weight-loss
    joint-swelling brain-fog insomnia
- name: Polymyalgia
  specialty: rheumatology
  all: [shoulder, hip, stiffness]
- name: Gout
  specialty: rheumatology
  all: [big-toe, swelling redness]
  unless: circumstance:trauma
- name: Dry eyes with a dry mouth
  specialty: rheumatology
  all: [dry-eyes, dry-mouth]
- name: Heart failure
  specialty: cardiology
  all: [dyspnea, orthopnea nocturnal-dyspnea leg-swelling ankle-swelling]
  unless: productive-cough copd
- name: Cardiac chest pain
  specialty: cardiology
  all: [chest-pain chest-tightness, sweating cold-sweat jaw-pain arm-pain exertional-dyspnea]
- name: A faint from the heart
  specialty: cardiology
  all: [syncope near-syncope, palpitations chest-pain dyspnea]
- name: A chest infection
  specialty: pulmonology
  all: [cough, fever chills, productive-cough dyspnea chest-pain]
- name: Tuberculosis or a lung tumor
  specialty: pulmonology
  all: [cough, weight-loss night-sweats hemoptysis]
- name: Pain from the lining of the lung
  specialty: pulmonology
  all: [pleuritic-pain painful-breathing, dyspnea cough]
- name: A cold or flu
  specialty: general-medicine
  all: [runny-nose sore-throat nasal-congestion sneezing, fever muscle-aches malaise chills]
  unless: common-cold influenza upper-respiratory-infection
- name: A cold that has reached the airways
  specialty: pulmonology
  all: [common-cold influenza upper-respiratory-infection, cough runny-nose sore-throat nasal-congestion fever]
- name: A fever with swollen glands
  specialty: infectious-disease
  all: [fever, swollen-glands parotid-swelling, sore-throat rash fatigue malaise]
- name: A fever with a rash
  specialty: infectious-disease
  all: [fever, rash]
- name: A fever after travel
  specialty: infectious-disease
  all: [fever, circumstance:travel]
- name: Meningitis
  specialty: neurology
  all: [fever, headache, stiffness light-sensitivity confusion]
- name: Migraine
  specialty: neurology
  all: [headache, light-sensitivity sound-sensitivity flashing-lights nausea]
- name: Weak eye and throat muscles
  specialty: neurology
  all: [double-vision drooping-eyelid, weakness fatigue dysphagia speech-difficulty]
- name: A urinary infection
  specialty: urology
  all: [dysuria urinary-urgency, fever flank-pain suprapubic-pain hematuria cloudy-urine]
- name: A kidney stone
  specialty: urology
  all: [flank-pain, hematuria groin-pain vomiting]
- name: Inflamed or leaking kidneys
  specialty: nephrology
  all: [puffy-eyes facial-swelling generalized-swelling leg-swelling, hematuria dark-urine low-urine-output]
- name: Failing kidneys
  specialty: nephrology
  all: [low-urine-output nocturia]
  some: 2
  of: nausea fatigue itching poor-appetite hypertension leg-swelling
- name: Liver disease
  specialty: hepatology
  all: [jaundice, dark-urine pale-stools itching abdominal-swelling poor-appetite]
- name: Poor absorption or an inflamed bowel
  specialty: gastroenterology
  all: [diarrhea, weight-loss bloating blood-in-stool]
- name: Appendicitis
  specialty: gastrointestinal-surgery
  all: [right-lower-abdominal-pain, fever vomiting nausea poor-appetite]
- name: A blocked bowel
  specialty: gastrointestinal-surgery
  all: [abdominal-pain, vomiting, constipation, abdominal-swelling bloating]
- name: An inflamed gallbladder
  specialty: hepatobiliary-surgery
  all: [right-upper-abdominal-pain, fever vomiting nausea]
- name: A clot or poor flow in the veins of the leg
  specialty: vascular-surgery
  all: [leg-swelling lower-leg-swelling, calf-pain leg-pain heavy-legs leg-ulcer redness itching]
  unless: circumstance:trauma dyspnea joint-pain foot-pain
- name: A pelvic infection or an early pregnancy in trouble
  specialty: gynecology
  all: [lower-abdominal-pain pelvic-pain, vaginal-discharge vaginal-bleeding late-period painful-sex]
- name: A disorder of the inner ear
  specialty: otology
  all: [dizziness vertigo, tinnitus hearing-loss blocked-ear]
- name: Depression
  specialty: psychiatry
  all: [low-mood loss-of-interest]
  some: 2
  of: insomnia fatigue poor-concentration self-blame hopelessness poor-appetite tearfulness
- name: Panic
  specialty: psychiatry
  all: [anxiety panic-attacks]
  some: 3
  of: palpitations sweating tremor dyspnea dizziness tingling chest-tightness
- name: Widespread pain with tiredness
  specialty: rheumatology
  all: [muscle-aches, fatigue, insomnia brain-fog joint-pain]
  unless: fever
- name: Painful periods
  specialty: gynecology
  all: [lower-abdominal-pain pelvic-pain abdominal-cramps, circumstance:with-periods]
- name: Trouble swallowing with weight loss
  specialty: gastroenterology
  all: [dysphagia, weight-loss regurgitation heartburn]
- name: Acid reflux
  specialty: gastroenterology
  all: [chest-pain chest-burning cough, heartburn regurgitation belching]
- name: Bone pain with anemia or a high calcium
  specialty: hematology
  all: [back-pain bone-pain, fatigue]
  some: 2
  of: pallor exertional-dyspnea constipation excessive-thirst confusion weight-loss recurrent-infections
- name: Inflammation around the heart
  specialty: cardiology
  all: [chest-pain, circumstance:eased-by-leaning]
- name: Pain in many joints
  specialty: rheumatology
  some: 3
  of: shoulder elbow wrist hand hip knee ankle foot
  all: [joint-pain joint-swelling]
  unless: circumstance:trauma
- name: An infected breast
  specialty: breast-surgery
  all: [breast-pain, redness swelling fever]
- name: An abscess
  specialty: general-surgery
  all: [lump, redness, fever discharge]
  unless: topic:eyes rash
- name: Poor flow in the arteries of the leg
  specialty: vascular-surgery
  all: [calf-pain leg-pain, cold-extremities pallor foot-ulcer]
- name: An enlarged prostate
  specialty: urology
  all: [nocturia urinary-frequency, weak-stream urinary-hesitancy urinary-dribbling incomplete-emptying]
- name: A disease of the ovary
  specialty: gynecology
  all: [pelvic-pain pelvic-lump postmenopausal-bleeding, bloating abdominal-swelling early-satiety]
- name: The menopause
  specialty: gynecology
  all: [hot-flashes, irregular-periods absent-periods vaginal-dryness]
- name: Early pregnancy
  specialty: obstetrics
  all: [late-period absent-periods, nausea vomiting breast-pain]
- name: A tumor of the adrenal or pituitary gland
  specialty: endocrinology
  all: [headache, hypertension, sweating, palpitations]
- name: Too much prolactin
  specialty: endocrinology
  all: [nipple-discharge, absent-periods irregular-periods low-libido]
- name: A bleeding disorder
  specialty: hematology
  some: 2
  of: easy-bruising petechiae purpura bleeding-gums nosebleed heavy-periods easy-bleeding
- name: A stomach infection
  specialty: gastroenterology
  all: [diarrhea, vomiting abdominal-pain]
- name: An ulcer or gastritis
  specialty: gastroenterology
  all: [upper-abdominal-pain, nausea melena bloating belching early-satiety]
- name: Asthma or chronic lung disease
  specialty: pulmonology
  all: [dyspnea chest-tightness, wheezing productive-cough chronic-cough]
- name: Sinusitis
  specialty: rhinology
  all: [nasal-congestion runny-nose postnasal-drip, facial-pain sinus-pain loss-of-smell]
- name: Parkinsonism
  specialty: neurology
  all: [tremor, slow-movement stiffness shuffling-gait]
- name: An attack on the nerves
  specialty: neurology
  all: [limb-weakness, numbness tingling, vision-change unsteadiness speech-difficulty dysphagia]
- name: Very high blood pressure
  specialty: cardiology
  all: [hypertension, headache blurred-vision nosebleed]
  unless: circumstance:pregnant topic:nerves migraine
- name: Palpitations with heat or sweating
  specialty: endocrinology
  all: [palpitations, heat-intolerance sweating]
  unless: chest-pain chest-tightness dyspnea syncope anxiety
- name: Sleep apnea
  specialty: sleep-medicine
  all: [snoring, drowsiness apnea]
- name: Weight loss with a lump
  specialty: oncology
  all: [weight-loss, lump]
