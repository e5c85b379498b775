# Each target code, with the concepts that map to it under how the target stands to them: `wider` lists concepts that
# the target is wider than. `narrower` and `inexact` say when the target fits. A `heading` is not a billable code.
title: SNOMED CT symptoms to ICD-10-CM
description: >-
  From symptoms to chapter R of ICD-10-CM, which is for symptoms that have no diagnosis yet. It is a starting point for a
  coder, and no basis for billing. The equivalences are model-labelled, and it is not the NLM's official map.
valueSet: symptom
system: http://hl7.org/fhir/sid/icd-10-cm
targets:
  R00:
    display: Abnormalities of heart beat
    heading: true
    wider: [palpitations]
  R00.0:
    display: Tachycardia, unspecified
    equivalent: [tachycardia]
  R00.1:
    display: Bradycardia, unspecified
    equivalent: [slow-pulse]
  R04.0:
    display: Epistaxis
    equivalent: [nosebleed]
  R04.2:
    display: Hemoptysis
    equivalent: [hemoptysis]
  R05.3:
    display: Chronic cough
    equivalent: [chronic-cough]
    inexact:
      persistent-cough: A persistent cough is chronic only after eight weeks.
  R05.8:
    display: Other specified cough
    wider: [productive-cough, dry-cough, night-cough]
  R05.9:
    display: Cough, unspecified
    equivalent: [cough]
  R06.00:
    display: Dyspnea, unspecified
    equivalent: [dyspnea]
    wider: [dyspnea-at-rest]
  R06.01:
    display: Orthopnea
    equivalent: [orthopnea]
  R06.03:
    display: Acute respiratory distress
    narrower:
      respiratory-distress: Only if the distress is acute.
  R06.09:
    display: Other forms of dyspnea
    wider: [exertional-dyspnea]
  R06.1:
    display: Stridor
    equivalent: [stridor]
  R06.2:
    display: Wheezing
    equivalent: [wheezing]
  R06.4:
    display: Hyperventilation
    equivalent: [hyperventilation]
  R06.5:
    display: Mouth breathing
    equivalent: [mouth-breathing]
  R06.6:
    display: Hiccough
    equivalent: [hiccups]
  R06.7:
    display: Sneezing
    equivalent: [sneezing]
  R06.8:
    display: Other abnormalities of breathing
    heading: true
    wider: [snoring, rapid-breathing]
  R06.81:
    display: Apnea, not elsewhere classified
    equivalent: [apnea]
  R06.89:
    display: Other abnormalities of breathing
    wider: [shallow-breathing, slow-breathing, irregular-breathing, noisy-breathing]
  R07:
    display: Pain in throat and chest
    heading: true
    wider: [sore-throat, central-chest-pain]
  R07.1:
    display: Chest pain on breathing
    equivalent: [painful-breathing]
    inexact:
      pleuritic-pain: Pleuritic pain may instead be coded as pleurodynia.
  R07.81:
    display: Pleurodynia
    inexact:
      pleuritic-pain: Pleuritic pain may instead be coded as chest pain on breathing.
  R07.89:
    display: Other chest pain
    wider: [chest-tightness, squeezing-chest-pain, chest-wall-pain]
  R07.9:
    display: Chest pain, unspecified
    equivalent: [chest-pain]
    wider: [exertional-chest-pain]
  R09.8:
    display: Other specified symptoms and signs involving the circulatory and respiratory systems
    heading: true
    wider: [postnasal-drip]
  R09.81:
    display: Nasal congestion
    equivalent: [nasal-congestion]
    inexact:
      sinus-congestion: The target is for the nose; the sinuses have no symptom code of their own.
  R10:
    display: Abdominal and pelvic pain
    heading: true
    wider: [flank-pain, suprapubic-pain]
  R10.10:
    display: Upper abdominal pain, unspecified
    equivalent: [upper-abdominal-pain]
  R10.11:
    display: Right upper quadrant pain
    equivalent: [right-upper-abdominal-pain]
  R10.12:
    display: Left upper quadrant pain
    equivalent: [left-upper-abdominal-pain]
  R10.13:
    display: Epigastric pain
    equivalent: [epigastric-pain]
    inexact:
      indigestion: 'Only for dyspepsia with no diagnosis: functional dyspepsia is coded elsewhere.'
  R10.2:
    display: Pelvic and perineal pain
    heading: true
    wider: [pelvic-pain, perineal-pain]
  R10.30:
    display: Lower abdominal pain, unspecified
    equivalent: [lower-abdominal-pain]
  R10.31:
    display: Right lower quadrant pain
    equivalent: [right-lower-abdominal-pain]
  R10.32:
    display: Left lower quadrant pain
    equivalent: [left-lower-abdominal-pain]
  R10.33:
    display: Periumbilical pain
    equivalent: [periumbilical-pain]
  R10.83:
    display: Colic
    narrower:
      abdominal-colic: Only for colic in an infant.
  R10.84:
    display: Generalized abdominal pain
    equivalent: [generalized-abdominal-pain]
  R10.9:
    display: Unspecified abdominal pain
    equivalent: [abdominal-pain]
    wider: [abdominal-cramps]
  R11:
    display: Nausea and vomiting
    heading: true
    wider: [nausea]
  R11.10:
    display: Vomiting, unspecified
    equivalent: [vomiting]
  R11.15:
    display: Cyclical vomiting syndrome unrelated to migraine
    inexact:
      persistent-vomiting: The target is for persistent or cyclical vomiting that is unrelated to migraine.
  R12:
    display: Heartburn
    equivalent: [heartburn]
  R13.1:
    display: Dysphagia
    heading: true
    equivalent: [dysphagia]
    inexact:
      painful-swallowing: Pain on swallowing has no code of its own.
  R14:
    display: Flatulence and related conditions
    heading: true
    wider: [belching, flatulence, gas-pain]
  R14.0:
    display: Abdominal distension (gaseous)
    equivalent: [bloating]
    narrower:
      abdominal-swelling: Only if the swelling is from gas.
  R15:
    display: Fecal incontinence
    heading: true
    equivalent: [fecal-incontinence]
    wider: [bowel-urgency]
  R17:
    display: Unspecified jaundice
    equivalent: [jaundice]
  R19.00:
    display: Intra-abdominal and pelvic swelling, mass and lump, unspecified site
    wider: [abdominal-lump, pelvic-lump]
  R19.1:
    display: Abnormal bowel sounds
    heading: true
    wider: [stomach-rumbling]
  R19.4:
    display: Change in bowel habit
    equivalent: [bowel-habit-change]
    inexact:
      irregular-bowels: Only if the irregularity is a change.
      frequent-stools: Only if the frequency is a change.
  R19.5:
    display: Other fecal abnormalities
    wider: [dark-stools, pale-stools, fatty-stools, pus-in-stool]
  R19.6:
    display: Halitosis
    equivalent: [bad-breath]
  R19.7:
    display: Diarrhea, unspecified
    equivalent: [diarrhea]
  R19.8:
    display: Other specified symptoms and signs involving the digestive system and abdomen
    wider: [tenesmus]
  R20:
    display: Disturbances of skin sensation
    heading: true
    wider:
      [
        numbness,
        tingling,
        facial-numbness,
        hand-numbness,
        foot-numbness,
        leg-numbness,
        hand-tingling,
        foot-tingling,
        arm-tingling,
        leg-tingling,
        crawling-sensation,
        sensitive-skin,
      ]
  R20.8:
    display: Other disturbances of skin sensation
    wider: [skin-pain]
    narrower:
      burning: Only if the burning is felt in the skin.
  R21:
    display: Rash and other nonspecific skin eruption
    equivalent: [rash]
  R22:
    display: Localized swelling, mass and lump of skin and subcutaneous tissue
    heading: true
    wider: [face-lump, head-lump, chest-lump]
  R22.1:
    display: Localized swelling, mass and lump, neck
    wider: [neck-lump, neck-swelling]
  R22.3:
    display: Localized swelling, mass and lump, upper limb
    heading: true
    wider: [finger-lump, hand-swelling, finger-swelling, shoulder-lump]
  R22.4:
    display: Localized swelling, mass and lump, lower limb
    heading: true
    wider: [leg-lump, foot-lump, toe-swelling]
    inexact:
      leg-swelling: Only for a local swelling; edema has a code of its own.
  R22.9:
    display: Localized swelling, mass and lump, unspecified
    wider: [skin-lump]
  R23:
    display: Other skin changes
    heading: true
    wider: [pallor, petechiae, easy-bruising, flaky-skin, peeling-skin]
  R23.0:
    display: Cyanosis
    equivalent: [cyanosis]
  R23.2:
    display: Flushing
    equivalent: [flushing]
  R25:
    display: Abnormal involuntary movements
    heading: true
    equivalent: [involuntary-movements]
    wider: [twitching]
  R25.1:
    display: Tremor, unspecified
    equivalent: [tremor]
  R25.2:
    display: Cramp and spasm
    wider: [cramp, spasm, leg-cramps, calf-cramps]
  R26.2:
    display: Difficulty in walking, not elsewhere classified
    inexact:
      difficulty-walking: Only where the difficulty has no diagnosis.
  R26.81:
    display: Unsteadiness on feet
    inexact:
      unsteadiness: Only if the imbalance is on standing or walking.
  R26.89:
    display: Other abnormalities of gait and mobility
    wider: [limp, shuffling-gait]
  R27:
    display: Other lack of coordination
    heading: true
    wider: [clumsiness]
  R27.9:
    display: Unspecified lack of coordination
    equivalent: [poor-coordination]
  R29.6:
    display: Repeated falls
    equivalent: [recurrent-falls]
  R29.810:
    display: Facial weakness
    inexact:
      facial-droop: "Only with no diagnosis: Bell's palsy, and weakness after a stroke, are coded elsewhere."
  R30.0:
    display: Dysuria
    equivalent: [dysuria]
  R31.9:
    display: Hematuria, unspecified
    equivalent: [hematuria]
  R32:
    display: Unspecified urinary incontinence
    equivalent: [urinary-incontinence]
  R33.9:
    display: Retention of urine, unspecified
    equivalent: [urinary-retention]
  R34:
    display: Anuria and oliguria
    wider: [low-urine-output]
  R35:
    display: Polyuria
    heading: true
    equivalent: [polyuria]
  R35.0:
    display: Frequency of micturition
    equivalent: [urinary-frequency]
  R35.1:
    display: Nocturia
    equivalent: [nocturia]
  R36.9:
    display: Urethral discharge, unspecified
    equivalent: [urethral-discharge]
    wider: [penile-discharge]
  R39.1:
    display: Other difficulties with micturition
    heading: true
    wider: [urinary-hesitancy, weak-stream, incomplete-emptying, difficulty-urinating]
  R39.15:
    display: Urgency of urination
    equivalent: [urinary-urgency]
  R39.82:
    display: Chronic bladder pain
    narrower:
      bladder-pain: Only if the pain is chronic.
  R40.0:
    display: Somnolence
    equivalent: [drowsiness]
  R40.4:
    display: Transient alteration of awareness
    inexact:
      staring-spells: Only if awareness is altered during the staring.
  R41.0:
    display: Disorientation, unspecified
    inexact:
      confusion: The target is for confusion that has no diagnosis; delirium of known cause is coded elsewhere.
  R41.3:
    display: Other amnesia
    wider: [memory-loss, short-term-memory-loss]
  R41.840:
    display: Attention and concentration deficit
    equivalent: [poor-concentration]
  R41.89:
    display: Other symptoms and signs involving cognitive functions and awareness
    wider: [brain-fog, slow-thinking]
  R42:
    display: Dizziness and giddiness
    wider: [dizziness, lightheadedness, vertigo]
  R43:
    display: Disturbances of smell and taste
    heading: true
    wider: [loss-of-taste, bad-taste]
  R43.0:
    display: Anosmia
    equivalent: [loss-of-smell]
  R43.1:
    display: Parosmia
    equivalent: [altered-smell]
  R43.2:
    display: Parageusia
    equivalent: [altered-taste]
    wider: [metallic-taste]
  R44.0:
    display: Auditory hallucinations
    equivalent: [hearing-voices]
  R44.1:
    display: Visual hallucinations
    equivalent: [visual-hallucinations]
  R44.3:
    display: Hallucinations, unspecified
    equivalent: [hallucinations]
  R45.0:
    display: Nervousness
    inexact:
      anxiety: Only for nervousness as a symptom; anxiety as a diagnosis is coded elsewhere.
  R45.1:
    display: Restlessness and agitation
    wider: [agitation, restlessness]
  R45.2:
    display: Unhappiness
    inexact:
      low-mood: Only for unhappiness as a symptom; depression is coded elsewhere.
  R45.3:
    display: Demoralization and apathy
    inexact:
      low-motivation: Loss of initiative is one part of apathy.
      hopelessness: Hopelessness is one part of demoralization.
  R45.4:
    display: Irritability and anger
    wider: [irritability, anger]
  R45.6:
    display: Violent behavior
    narrower:
      aggression: Only if the aggression is physical.
  R45.7:
    display: State of emotional shock and stress, unspecified
    inexact:
      stress: The target is for a state of emotional shock or stress, not for stress in daily life.
  R45.81:
    display: Low self-esteem
    equivalent: [low-self-esteem]
  R45.83:
    display: Excessive crying of child, adolescent or adult
    inexact:
      tearfulness: Only if the crying is excessive, and not in an infant.
  R45.850:
    display: Homicidal ideations
    equivalent: [homicidal-thoughts]
  R45.851:
    display: Suicidal ideations
    equivalent: [suicidal-thoughts]
  R45.86:
    display: Emotional lability
    equivalent: [mood-swings]
  R45.87:
    display: Impulsiveness
    equivalent: [impulsiveness]
  R45.89:
    display: Other symptoms and signs involving emotional state
    wider: [emotional-numbness, loneliness]
  R46.3:
    display: Overactivity
    equivalent: [hyperactivity]
  R46.5:
    display: Suspiciousness and marked evasiveness
    inexact:
      paranoia: The target also covers marked evasiveness, and is an observed behavior.
  R46.81:
    display: Obsessive-compulsive behavior
    wider: [compulsions]
  R47.0:
    display: Dysphasia and aphasia
    heading: true
    wider: [aphasia]
  R47.8:
    display: Other speech disturbances
    heading: true
    wider: [slurred-speech]
  R47.9:
    display: Unspecified speech disturbances
    equivalent: [speech-difficulty]
  R49:
    display: Voice and resonance disorders
    heading: true
    wider: [hoarseness]
  R49.9:
    display: Unspecified voice and resonance disorder
    wider: [voice-change]
  R50.9:
    display: Fever, unspecified
    equivalent: [fever]
  R51.9:
    display: Headache, unspecified
    equivalent: [headache]
    wider: [frontal-headache, occipital-headache, sinus-headache]
    inexact:
      facial-pain: The classification puts facial pain with no diagnosis under headache.
  R52:
    display: Pain, unspecified
    equivalent: [pain]
  R53.1:
    display: Weakness
    equivalent: [generalized-weakness]
  R53.81:
    display: Other malaise
    equivalent: [malaise]
  R53.83:
    display: Other fatigue
    equivalent: [fatigue]
  R55:
    display: Syncope and collapse
    wider: [syncope, collapse]
    inexact:
      near-syncope: A near faint has no code of its own.
      drop-attacks: A drop attack has no code of its own, and consciousness is kept.
  R56.9:
    display: Unspecified convulsions
    equivalent: [seizure]
    wider: [tonic-clonic-seizure]
  R58:
    display: Hemorrhage, not elsewhere classified
    equivalent: [bleeding]
  R59.0:
    display: Localized enlarged lymph nodes
    wider: [swollen-neck-glands, swollen-armpit-glands, swollen-groin-glands]
  R59.9:
    display: Enlarged lymph nodes, unspecified
    equivalent: [swollen-glands]
  R60.0:
    display: Localized edema
    wider: [foot-swelling, lower-leg-swelling, arm-swelling]
  R60.1:
    display: Generalized edema
    equivalent: [generalized-swelling]
  R60.9:
    display: Edema, unspecified
    inexact:
      fluid-retention: Only if the retained fluid shows as edema.
  R61:
    display: Generalized hyperhidrosis
    inexact:
      sweating: Only if the sweating is generalized.
      night-sweats: The classification puts night sweats here.
  R62.0:
    display: Delayed milestone in childhood
    equivalent: [developmental-delay]
  R62.5:
    display: Other and unspecified lack of expected normal physiological development in childhood
    heading: true
    wider: [slow-growth]
  R62.51:
    display: Failure to thrive (child)
    narrower:
      poor-weight-gain: Only in a child over 28 days old.
  R63:
    display: Symptoms and signs concerning food and fluid intake
    heading: true
    wider: [excessive-thirst, increased-appetite, overeating, poor-feeding]
  R63.0:
    display: Anorexia
    equivalent: [poor-appetite]
  R63.4:
    display: Abnormal weight loss
    wider: [unexplained-weight-loss]
    narrower:
      weight-loss: Only if the loss is abnormal.
  R63.5:
    display: Abnormal weight gain
    narrower:
      weight-gain: Only if the gain is abnormal.
  R68.1:
    display: Nonspecific symptoms peculiar to infancy
    heading: true
    wider: [unsettled-infant]
  R68.11:
    display: Excessive crying of infant (baby)
    narrower:
      excessive-crying: Only in an infant.
  R68.2:
    display: Dry mouth, unspecified
    equivalent: [dry-mouth]
  R68.3:
    display: Clubbing of fingers
    inexact:
      nail-clubbing: The target is for clubbing of the fingers or their nails.
  R68.8:
    display: Other general symptoms and signs
    heading: true
    wider: [chills, early-satiety, jaw-pain, low-libido]
  R82.9:
    display: Other and unspecified abnormal findings in urine
    heading: true
    wider: [cloudy-urine, smelly-urine, dark-urine]
