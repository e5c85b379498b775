# Minor pictures: illnesses that pass by themselves. Every symptom must be in the `explains` or `bare` of a picture that holds.
# No clinician has reviewed this file.

cold:
  label: A cold, cough, sore throat or flu
  source: none
  when:
    - [cough, { not: four-weeks }, { any: [{ not: habitual }, cold, within-a-week] }]
    - [{ any: [cold, sore-throat, [flu, fever]] }, { not: two-weeks }, { not: habitual }]
  explains:
    [
      runny-nose,
      nasal-congestion,
      sneezing,
      sore-throat,
      throat-irritation,
      dry-throat,
      painful-swallowing,
      hoarseness,
      cough,
      postnasal-drip,
      sinus-congestion,
      chest-congestion,
      throat-mucus,
      fever,
      chills,
      muscle-aches,
      fatigue,
      malaise,
      flu-like-symptoms,
      poor-appetite,
      watery-eyes,
      blocked-ear,
      loss-of-smell,
      loss-of-taste,
      swollen-neck-glands,
      wheezing,
    ]
  bare:
    [
      discharge,
      sinus-pain,
      headache,
      frontal-headache,
      sinus-headache,
      sweating,
      generalized-weakness,
      redness,
      itching,
      blockage,
      dryness,
      irritation,
      voice-change,
      throat-clearing,
      ear-pressure,
    ]
  answers: [heart-or-breathing, ear-nose-throat, unwell-all-over]
hay-fever:
  label: Hay fever
  source: none
  when:
    - hay-fever
  explains:
    [
      runny-nose,
      nasal-congestion,
      sneezing,
      itchy-eyes,
      itchy-nose,
      watery-eyes,
      red-eye,
      puffy-eyes,
      postnasal-drip,
      throat-irritation,
    ]
  bare: [itching, redness, discharge, dry-cough, sinus-congestion, itchy-ear]
  answers: [ear-nose-throat, eyes, after-exposure]
conjunctivitis:
  label: Simple conjunctivitis
  source: none
  when:
    - [red-eye, { not: two-weeks }, { not: injury }, { not: into-eye }]
  explains: [dry-eyes, red-eye, eye-discharge, watery-eyes, itchy-eyes, burning-eyes]
  bare: [irritation, discharge, redness, itching]
  answers: [eyes]
stye:
  label: A stye
  source: none
  when:
    - [stye, { not: four-weeks }, { not: fever }, { not: injury }]
  explains: [eyelid-lump, eyelid-swelling, puffy-eyes, eye-pain, red-eye, watery-eyes]
  bare: [pain, redness, swelling, lump]
  answers: [eyes]
mouth-ulcer:
  label: Mouth ulcers or a cold sore
  source: none
  when:
    - [mouth-ulcer, { any: [{ not: two-weeks }, recurring] }]
  explains: [mouth-ulcer, tongue-ulcer, mouth-pain, lip-lesion]
  bare: [blister, pain, ulcer, tingling, burning, redness]
  answers: [teeth-or-mouth]
thrush:
  label: Vaginal thrush
  source: none
  when:
    - [thrush, { not: two-weeks }, { not: child }]
  explains: [vaginal-itching, vulvar-itching, vaginal-discharge, vaginal-irritation, genital-itching]
  bare: [itching, discharge, redness, irritation]
  answers: [urine-or-genitals, periods-or-pregnancy]
stomach-bug:
  label: A short bout of diarrhoea or vomiting
  source: none
  when:
    - [
        { any: [diarrhea, upset-stomach, [vomiting, { any: [slight, reassured] }]] },
        { not: habitual },
        { not: five-days },
        { not: age-65 },
      ]
  explains:
    [
      nausea,
      abdominal-cramps,
      upset-stomach,
      poor-appetite,
      fatigue,
      bloating,
      flatulence,
      belching,
      hiccups,
      stomach-rumbling,
      motion-sickness,
      frequent-stools,
    ]
  bare: [cramp, diarrhea, vomiting]
  answers: [belly-or-bowels, bowel-change]
constipation:
  label: Simple constipation
  source: none
  when:
    - [constipation, { not: four-weeks }, { not: age-50 }]
  explains: [constipation, bloating, flatulence, painful-defecation]
  bare: [weight-gain]
  answers: [belly-or-bowels, bowel-change]
heartburn:
  label: Occasional heartburn
  source: none
  when:
    - [heartburn, { not: two-weeks }, { not: habitual }, { not: age-50 }, { not: heart-disease }]
  explains: [bad-taste, heartburn, indigestion, belching, regurgitation, bloating]
  answers: [belly-or-bowels, with-meals]
tension-headache:
  label: A mild headache
  source: none
  when:
    - [{ any: [tension-headache, [headache, slight]] }, { not: two-weeks }, { not: age-65 }, { not: young-child }]
  explains: [eye-strain, heavy-head, stress, fatigue, muscle-tension]
  bare: [headache, frontal-headache]
period-pain:
  label: Usual period pain
  source: none
  when:
    - [period-pain, { not: could-be-pregnant }, { not: two-weeks }]
  explains: [period-pain, abdominal-cramps, bloating, premenstrual-symptoms]
  bare: [cramp, lower-abdominal-pain, low-back-pain]
  answers: [periods-or-pregnancy, with-periods]
nosebleed:
  label: A nosebleed that has stopped
  source: none
  when:
    - [nosebleed, has-stopped, { not: injury }, { not: recurring }, { not: age-65 }]
  explains: [nosebleed]
  answers: [ear-nose-throat]
teething:
  label: Teething
  source: none
  when:
    - [teething, under-3-years, { not: fever }]
  explains: [teething, drooling, gum-pain]
  bare: [irritability]
  answers: [teeth-or-mouth]
hangover:
  label: A hangover
  source: none
  when:
    - [hangover, { not: injury }, { not: habitual }, { not: age-65 }]
  explains: [hangover, nausea, fatigue, dry-mouth]
  bare: [headache, frontal-headache]
tired-eyes:
  label: Dry or tired eyes after close work
  source: none
  when:
    - [tired-eyes, { not: four-weeks }, { not: contact-lenses }]
  explains: [dry-eyes, eye-strain, burning-eyes]
  bare: [dryness, fatigue]
  answers: [eyes]
ears-after-flight:
  label: Blocked ears after a flight or a swim
  source: none
  when:
    - [ears-after-flight, { not: five-days }]
  explains: [blocked-ear, ear-pressure, ear-popping]
  answers: [ear-nose-throat]
