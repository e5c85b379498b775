# Self-care needs a picture, no caution, and nothing unexplained: every symptom must be in the `explains` of a picture
# that holds, and every clause must be understood. No clinician has reviewed this file.

cautions:
  vulnerable:
    label: Age, pregnancy or a lasting illness makes a minor problem less safe
    source: none
    when:
      - any:
          [young-infant, age-75, expecting, just-delivered, immunosuppressed, immune-deficient, cancer, organ-disease]
      - any:
          [
            heart-failure,
            copd,
            diabetes,
            dialysis,
            sickle-cell,
            adrenal-insufficiency,
            recent-operation,
            tropical-travel,
          ]
      - any: [bleeds-easily, on-cancer-treatment, grave-diagnosis]
  age-unknown:
    label: A fever in someone who, for all that is known, may be a young baby
    source: none
    when:
      - [fever, { not: over-3-months }]
  not-settling:
    label: Getting worse, or the patient is worried or asks for something
    source: none
    when: [worsening, worried, request, [fever, two-weeks]]

pictures:
  cold:
    label: A cold, cough, sore throat or flu
    source: none
    when:
      - [cough, { not: four-weeks }]
      - [{ any: [cold, sore-throat, [flu, fever]] }, { not: two-weeks }]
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
    bare: [discharge, sinus-pain, headache, frontal-headache, sinus-headache, sweating, generalized-weakness, redness]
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
    bare: [itching, redness]
  conjunctivitis:
    label: Simple conjunctivitis
    source: none
    when:
      - [red-eye, { not: two-weeks }, { not: injury }, { not: into-eye }]
    explains: [red-eye, eye-discharge, watery-eyes, itchy-eyes, burning-eyes]
    bare: [irritation, discharge, redness, itching]
  stye:
    label: A stye
    source: none
    when:
      - [stye, { not: four-weeks }, { not: fever }, { not: injury }]
    explains: [eyelid-lump, eyelid-swelling, puffy-eyes, eye-pain, red-eye, watery-eyes]
    bare: [pain, redness, swelling, lump]
  mouth-ulcer:
    label: Mouth ulcers or a cold sore
    source: none
    when:
      - [mouth-ulcer, { any: [{ not: two-weeks }, recurring] }]
    explains: [mouth-ulcer, tongue-ulcer, mouth-pain, lip-lesion]
    bare: [blister, pain, ulcer, tingling]
  dry-skin:
    label: Dry skin or mild eczema
    source: none
    when:
      - dry-skin
    explains: [dry-skin, flaky-skin, cracked-skin]
    bare: [itching, rash, redness, dryness]
  contact-rash:
    label: A small itchy rash after touching something
    source: none
    when:
      - [rash, itch, touched-irritant, { not: two-weeks }, { not: new-medicine }]
    explains: [diaper-rash]
    bare: [itching, rash, redness]
  minor-skin:
    label: A minor problem of the skin or scalp
    source: none
    when:
      - any: [minor-skin, itchy-scalp]
    explains:
      [finger-lump, itchy-scalp, flaky-skin, peeling-skin, cracked-skin, diaper-rash, callus, cracked-lips, skin-pain]
    bare: [pain, itching, redness, rash]
  insect-bite:
    label: An insect bite or sting with only a local reaction
    source: none
    when:
      - [insect-bite, { not: hives }, { not: tick-exposure }, { not: two-weeks }]
    explains: [insect-bite, insect-sting, skin-lump, skin-pain, hand-swelling, foot-swelling, finger-swelling]
    bare: [itching, redness, swelling, pain, lump, tearfulness]
  graze:
    label: A graze, paper cut or splinter
    source: none
    when:
      - [graze, { not: two-weeks }, { not: knock-to-head }]
    explains: [abrasion, splinter, knee-injury, elbow-injury, finger-injury]
    bare: [bruising, pain]
  back-strain:
    label: Simple back pain
    source: none
    when:
      - [back-pain, { any: [after-effort, strain, slight] }, { not: four-weeks }, { not: age-65 }, { not: child }]
    explains: [back-pain, back-spasm, back-strain, limited-movement]
    bare: [spasm, stiffness, pain]
  strain:
    label: A mild sprain, or aching muscles after effort
    source: none
    when:
      - - any: [[strain, { not: possible-fracture }], [after-effort, { any: [muscle-aches, painful-limb] }]]
        - not: { any: [back-pain, two-weeks, age-65, pain-spreading] }
    explains: [sprain, strain, muscle-aches, limb-pain, leg-pain, arm-pain, ankle-pain, shoulder-pain]
    bare: [swelling, ankle-swelling, ankle-injury, stiffness, bruising, pain]
  thrush:
    label: Vaginal thrush
    source: none
    when:
      - [thrush, { not: two-weeks }, { not: child }]
    explains: [vaginal-itching, vulvar-itching, vaginal-discharge, vaginal-irritation, genital-itching]
    bare: [itching, discharge]
  stomach-bug:
    label: A short bout of diarrhoea or vomiting
    source: none
    when:
      - [
          { any: [diarrhea, upset-stomach, [vomiting, { any: [slight, reassured] }]] },
          { not: five-days },
          { not: age-65 },
        ]
    explains: [nausea, abdominal-cramps, upset-stomach, poor-appetite, fatigue]
    bare: [cramp, diarrhea, vomiting]
  constipation:
    label: Simple constipation
    source: none
    when:
      - [constipation, { not: four-weeks }, { not: age-50 }]
    explains: [constipation, bloating, flatulence, painful-defecation]
  heartburn:
    label: Occasional heartburn
    source: none
    when:
      - [heartburn, { not: two-weeks }, { not: age-50 }, { not: heart-disease }]
    explains: [bad-taste, heartburn, indigestion, belching, regurgitation, bloating]
  tension-headache:
    label: A mild headache or a hangover
    source: none
    when:
      - [
          { any: [tension-headache, hangover, [headache, slight]] },
          { not: two-weeks },
          { not: age-65 },
          { not: young-child },
        ]
    explains: [hangover, stress, fatigue, muscle-tension]
    bare: [headache, frontal-headache]
  period-pain:
    label: Usual period pain
    source: none
    when:
      - [period-pain, { not: could-be-pregnant }, { not: two-weeks }]
    explains: [period-pain, abdominal-cramps, bloating, premenstrual-symptoms]
    bare: [cramp]
  nosebleed:
    label: A nosebleed that has stopped
    source: none
    when:
      - [nosebleed, has-stopped, { not: injury }, { not: recurring }, { not: age-65 }]
    explains: [nosebleed]
  neck-ache:
    label: A stiff or aching neck after sleep or effort
    source: none
    when:
      - [neck-ache, after-effort, { not: injury }, { not: fever }, { not: two-weeks }]
    explains: [neck-pain, neck-strain, muscle-tension]
    bare: [stiffness]
  bruise:
    label: A bruise with a plain cause
    source: none
    when:
      - [bruise, after-effort, { not: head-mentioned }, { not: young-child }]
    explains: [lower-leg-injury]
    bare: [bruising, pain]
  small-burn:
    label: A small burn with no blister
    source: none
    when:
      - [small-burn, { not: young-child }]
    explains: [hand-burn]
    bare: [burn-injury, redness, pain]
  teething:
    label: Teething
    source: none
    when:
      - [teething, under-3-years, { not: fever }]
    explains: [teething, drooling, gum-pain]
    bare: [irritability]
