# To be seen today or tomorrow, however minor the rest seems.
# The notation and the sources are those of ../red-flags.yaml. No clinician has reviewed this file.

child-fever:
  label: A child's fever that is high for the age, lasts five days or comes with dehydration
  source: [NG143]
  when:
    - [under-6-months, fever]
    - [child, fever, { any: [five-days, dehydrated, rigors, not-feeding] }]
fever-at-risk:
  label: Fever that is very high, or in someone at risk
  source: none
  when:
    - temperature-40
    - [fever, { any: [age-65, diabetes, heart-failure, lung-disease, organ-disease, recent-operation, rash, drug-use] }]
abnormal-vital-signs:
  label: Abnormal vital signs
  source: none
  when:
    - any: [systolic-180, diastolic-120, saturation-under-95, glucose-high, glucose-low, pulse-under-50]
    - [{ not: child }, { any: [pulse-110, breathing-rate-22] }]
    - [child, { not: under-3-years }, breathing-rate-30]
lower-airway:
  label: Possible chest infection or flare of a lung disease
  source: none
  when:
    - any: [chest-signs, breathless-lying]
    - [
        { any: [breathless, breathing-unease] },
        { not: four-weeks },
        { any: [{ not: only-on-effort }, { not: five-days }] },
      ]
    - [wheeze, { any: [lung-disease, child] }]
heart-symptoms:
  label: Chest pain, palpitations or a faint
  source: none
  when:
    - any: [unexplained-chest-pain, chest-pain-on-effort, fainted, seizure]
    - [{ any: [palpitations, near-faint] }, { not: two-weeks }]
throat-or-ear:
  label: Throat or ear infection that may need treatment
  source: none
  when:
    - [{ any: [sore-throat, cold] }, pus-on-tonsils]
    - [sore-throat, { any: [[fever, { not: cough }, { not: cold }], [fever, throat-signs, five-days]] }]
    - [ear-pain, { any: [fever, young-child, diabetes] }]
    - sudden-deafness
urinary:
  label: Possible urinary infection or stone
  source: none
  when: [urinary-symptoms, [trouble-passing-urine, acute], blood-in-urine, low-urine, [flank-pain, { not: two-weeks }]]
gut:
  label: Trouble in the gut with fever, blood or worsening pain, or a risk of dehydration
  source: none
  when:
    - [{ any: [vomiting, diarrhea] }, many-times]
    - any: [not-drinking, worsening-belly-pain]
    - any:
        [
          persistent-vomiting,
          dehydrated,
          jaundice,
          appendix-pain,
          [bloody-stool, { not: slight }, { not: trace-of-blood }],
        ]
    - [{ any: [vomiting, diarrhea] }, { any: [temperature-39, infant, age-75, diabetes, [fever, abdominal-pain]] }]
skin-or-joint:
  label: Possible skin or joint infection, shingles or clot
  source: none
  when: [skin-infection, blistering-rash, hot-joint, swollen-leg, purple-rash, [foot-wound, diabetes]]
eye:
  label: Painful eye or changed sight
  source: none
  when:
    - [red-eye, { any: [light-sensitivity, contact-lenses, vision-change, young-infant, [eye-pain, { not: stye }]] }]
    - [{ any: [vision-change, sight-unease] }, { not: two-weeks }]
injury-to-examine:
  label: Injury that may need closing, an X-ray or a vaccine
  source: none
  when: [[{ any: [[wound, { not: small-burn }], possible-fracture, head-injury, crash] }, { not: four-weeks }]]
nerves:
  label: New weakness, or a change in speech or alertness
  source: none
  when: [[{ any: [face-unease, limb-unease, speech-unease, behaviour-changed] }, { not: four-weeks }]]
bad-pain:
  label: Severe pain
  source: none
  when: [[{ any: [strong-pain, severe-pain, extreme-distress, testicular-pain] }, { not: four-weeks }]]
suspected-cancer:
  label: Coughing blood, or a breast lump or other warning sign of cancer
  source: [NG12]
  when: [coughing-blood, cancer-warning, [in-a-breast, lump], growth-or-bleed-on-scan]
new-diabetes:
  label: Possible new diabetes
  source: none
  when: [[thirst, { any: [weight-loss, child] }]]
mental-health:
  label: Hopelessness, hallucinations or disturbed behaviour
  source: none
  when: [hopeless, hallucinations, disturbed, withdrawal]
very-young-or-unwell:
  label: Looks or feels very unwell
  source: none
  when: [looks-ill, very-ill, worsening-fast, [young-child, not-feeding]]
cannot-wait:
  label: A treatment that cannot wait
  source: none
  when: [cannot-wait]
lingering-infection:
  label: A cough, cold or upset stomach that is going on too long, or has turned worse
  source: none
  when:
    - [
        cough,
        fever,
        {
          any:
            [
              wheeze,
              ten-days,
              [five-days, { not: cold }],
              pleuritic-pain,
              [coloured-phlegm, { not: cold }, { any: [four-days, age-50] }],
            ],
        },
      ]
    - [cough, copd, { any: [coloured-phlegm, worsening, escalating] }]
    - [sinus-trouble, { any: [ten-days, second-worsening, temperature-39] }, { not: four-weeks }]
    - [diarrhea, five-days, { not: two-weeks }]
local-infection:
  label: Pus, discharge, an inflamed spot, or a rash after a tick bite
  source: none
  when: [[{ any: [inflamed-spot, genital-discharge] }, { not: four-weeks }, { not: stye }], [tick-bite, rash]]
disabling-pain:
  label: New pain that stops sleep, work or the use of a limb
  source: none
  when: [[stops-daily-life, acute, { not: habitual }]]
