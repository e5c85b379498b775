# Self-care needs a picture, no caution, and nothing unexplained: every symptom must be in the `explains` of a picture
# that holds, and every clause must be understood. No clinician has reviewed this file.

cautions:
  vulnerable:
    label: Age, pregnancy or a lasting illness makes a minor problem less safe
    source: none
    when:
      - any: [young-infant, age-75, pregnant, postpartum, immunosuppressed, immune-deficient, cancer, organ-disease]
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
      - any: [anticoagulated, bleeding-disorder, grave-diagnosis]
  not-settling:
    label: Getting worse, or the patient is worried or asks for something
    source: none
    when: [worsening, worried, request, [fever, two-weeks]]

pictures:
  cold:
    label: A cold, cough, sore throat or flu
    source: none
    when:
      - [
          { any: [cold, cough, sore-throat, [flu, fever]] },
          { not: four-weeks },
          { any: [{ not: two-weeks }, { not: cold }] },
        ]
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
        headache,
        fever,
        chills,
        sweating,
        muscle-aches,
        fatigue,
        malaise,
        generalized-weakness,
        flu-like-symptoms,
        poor-appetite,
        watery-eyes,
        blocked-ear,
        loss-of-smell,
        loss-of-taste,
        swollen-neck-glands,
        wheezing,
      ]
  hay-fever:
    label: Hay fever
    source: none
    when: [hay-fever]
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
        itching,
      ]
  conjunctivitis:
    label: Simple conjunctivitis
    source: none
    when: [[red-eye, { not: two-weeks }, { not: injury }]]
    explains: [red-eye, eye-discharge, watery-eyes, itchy-eyes, burning-eyes, irritation]
  stye:
    label: A stye
    source: none
    when: [[stye, { not: four-weeks }]]
    explains: [eyelid-lump, eyelid-swelling, eye-pain, red-eye]
  mouth-ulcer:
    label: Mouth ulcers or a cold sore
    source: none
    when: [[mouth-ulcer, { any: [{ not: two-weeks }, { not: age-40 }] }]]
    explains: [mouth-ulcer, tongue-ulcer, mouth-pain, lip-lesion]
  dry-skin:
    label: Dry skin or mild eczema
    source: none
    when: [dry-skin]
    explains: [dry-skin, flaky-skin, cracked-skin, itching, rash, redness]
  minor-skin:
    label: A minor problem of the skin or scalp
    source: none
    when: [minor-skin]
    explains: [itching, flaky-skin, peeling-skin, cracked-skin, redness, diaper-rash, callus, cracked-lips, skin-pain]
  insect-bite:
    label: An insect bite or sting with only a local reaction
    source: none
    when: [[insect-bite, { not: hives }, { not: tick-exposure }, { not: face-swelling }, { not: two-weeks }]]
    explains: [insect-bite, insect-sting, itching, redness, swelling, skin-lump, skin-pain]
  graze:
    label: A graze, paper cut or splinter
    source: none
    when: [[graze, { not: two-weeks }]]
    explains: [abrasion, splinter, bruising]
  back-strain:
    label: Simple back pain
    source: none
    when: [[back-pain, { any: [after-effort, strain, slight] }, { not: four-weeks }, { not: age-65 }, { not: child }]]
    explains: [back-pain, back-spasm, back-strain, spasm, stiffness, limited-movement]
  strain:
    label: A mild sprain, or aching muscles after effort
    source: none
    when:
      [
        [
          { any: [[strain, slight], [after-effort, { any: [flu, painful-limb] }]] },
          { not: back-pain },
          { not: two-weeks },
          { not: age-65 },
        ],
      ]
    explains: [sprain, strain, muscle-aches, limb-pain, ankle-pain, shoulder-pain, stiffness, bruising]
  thrush:
    label: Vaginal thrush
    source: none
    when: [[thrush, { not: two-weeks }, { not: child }]]
    explains: [vaginal-itching, vulvar-itching, vaginal-discharge, vaginal-irritation, genital-itching]
  stomach-bug:
    label: A short bout of diarrhoea or vomiting
    source: none
    when: [[{ any: [diarrhea, [vomiting, slight]] }, { not: five-days }, { not: age-65 }]]
    explains: [diarrhea, vomiting, nausea, abdominal-cramps, upset-stomach, poor-appetite, fatigue]
  constipation:
    label: Simple constipation
    source: none
    when: [[constipation, { not: four-weeks }, { not: age-50 }]]
    explains: [constipation, bloating, flatulence, painful-defecation]
  heartburn:
    label: Occasional heartburn
    source: none
    when: [[heartburn, { not: two-weeks }, { not: age-50 }, { not: heart-disease }]]
    explains: [heartburn, indigestion, belching, regurgitation, bloating]
  tension-headache:
    label: A mild headache or a hangover
    source: none
    when:
      [
        [
          { any: [tension-headache, hangover, [headache, slight]] },
          { not: two-weeks },
          { not: age-65 },
          { not: young-child },
        ],
      ]
    explains: [headache, hangover, stress, fatigue, muscle-tension]
  period-pain:
    label: Usual period pain
    source: none
    when: [[period-pain, { not: maybe-pregnant }, { not: two-weeks }]]
    explains: [period-pain, abdominal-cramps, bloating, premenstrual-symptoms]
