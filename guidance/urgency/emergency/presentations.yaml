# Standard emergencies as a textbook presents them, where each finding alone is ordinary.
# The notation and the sources are those of ../../red-flags.yaml. No clinician has reviewed this file.

inflamed-abdomen:
  label: Possible cholecystitis, pancreatitis, diverticulitis or severe colitis
  source: none
  when:
    - [
        upper-belly-pain,
        { any: [[feverish, constant-pain, { not: diarrhea }], [vomiting, { any: [constant-pain, through-to-back] }]] },
        acute,
      ]
    - [abdominal-pain, { any: [grave-term, [constant-pain, fever, vomiting]] }, { not: diarrhea }, acute]
    - [abdominal-pain, fever, age-65, acute]
    - [colitis, { any: [bloody-stool, diarrhea] }, { any: [fever, belly-swollen] }]
drying-out:
  label: Cannot keep fluids down, or the kidneys may be failing
  source: none
  when:
    - [cannot-keep-fluids, { any: [flank-pain, low-urine, sugar-trouble, age-75, infant, near-faint] }]
    - [low-urine, { any: [vomiting, diarrhea] }, { any: [age-65, infant, organ-disease, pale] }]
    - [low-urine, belly-swollen, acute]
    - [under-6-months, forceful-vomiting]
    - [vomiting, weight-loss, { any: [breath-trouble, fast-breathing] }]
    - [cola-urine, { any: [muscle-aches, after-effort, heat-exposure] }, acute]
hidden-infection:
  label: Possible infection of a joint, a heart valve, the brain or deep tissue
  source: none
  when:
    - [fever, refuses-to-walk, { any: [child, swollen-joint] }]
    - [feverish, heart-valve-risk]
    - [rigors, swollen-joint]
    - [stiff-neck, purple-rash]
    - [perineal-trouble, { any: [[diabetes, acute], grave-term, [fever, extreme-distress]] }]
    - [feverish, { any: [awareness-trouble, neck-will-not-bend] }]
    - [feverish, worsening-fast, { any: [skin-infection, skin-marks, painful-limb] }]
    - [finger-sheath, { any: [wound, injury, strong-pain, fever] }, acute]
    - [young-infant, { atLeast: 2, any: [sleeping-more, feeding-less, running-hot] }]
    - [feverish, unexplained-bruising, { any: [pale, blood-seen] }]
failing-muscles:
  label: Weakness that may reach swallowing or breathing
  source: none
  when:
    - [{ atLeast: 2, any: [bulbar-weakness, double-vision, trouble-swallowing] }, acute]
    - [neuromuscular-disease, { any: [bulbar-weakness, trouble-swallowing, breathless] }, unsettled]
    - [cancer, back-pain, walking-worse]
    - [climbing-tingle, walking-worse, { any: [escalating, worsening] }, { not: four-weeks }]
    - muscles-locked
retina-or-artery:
  label: Possible retinal tear, corneal ulcer or giant cell arteritis
  source: none
  when:
    - [new-floaters, { any: [abrupt, within-a-day, within-a-week] }, age-50, { not: usual-migraine }]
    - [contact-lenses, red-eye, { any: [sight-trouble, vision-change, light-sensitivity] }]
    - [age-50, temple-or-scalp-pain, { any: [pain-on-chewing, vision-change] }]
strained-heart:
  label: Possible fast irregular rhythm, thyroid storm or pressure on the heart
  source: none
  when:
    - [irregular-pulse, { any: [woozy, breathless, chest-unease, fever] }, acute]
    - [overactive-thyroid, fever, { any: [disturbed, heart-racing, vomiting] }]
    - [neck-veins-full, { any: [breathless, face-swelling, chest-pain] }]
    - [heart-trouble, implanted-device, unsettled]
    - [colour-changed, { any: [gut-upset, angina-equivalent] }, age-50, unsettled]
    - [vomiting, chest-pain, { any: [strong-pain, severe-pain] }, acute]
pregnancy-complication:
  label: Possible pre-eclampsia, ectopic pregnancy or a cord that has come down
  source: none
  when:
    - [expecting, { any: [upper-belly-pain, [protein-in-urine, systolic-140]] }, { not: heartburn }]
    - [waters-broken, body-breached]
    - [could-be-pregnant, one-sided-pelvic-pain, any-bleeding]
cannot-be-left:
  label: A problem that does lasting harm within hours
  source: none
  when:
    - [lasting-erection, pain]
    - [wild-food, { any: [vomiting, diarrhea, abdominal-pain, intense, woozy, vision-change] }]
    - [throat-operation, { any: [blood-seen, blood-flowing] }]
    - [raw-mouth, skin-blistering]
    - [medicine-swallowed, harmful-event]
    - [possible-allergen, mouth-or-throat-unease, got-at-it, unsettled]
    - [lung-disease, { any: [wheeze, breathless] }, despite-reliever]
    - [sugar-trouble, sweaty, { any: [speech-trouble, awareness-trouble] }]
    - any: [injected-under-pressure, cupfuls-of-blood]
    - [knock-to-head, soft-swelling, young-child]
    - [allergen-exposure, harmful-event, { any: [worsening, escalating] }]
losing-control:
  label: Does not feel safe from their own impulses
  source: none
  when: [not-safe-alone, at-a-deadly-place, weapon-taken-out]
hidden-bleeding:
  label: Possible bleeding inside the head or belly after an injury
  source: none
  when:
    - [age-65, injury, headache, { any: [awareness-trouble, drowsy, unsteady] }]
    - [{ any: [harmful-event, crash] }, abdominal-pain, { any: [dizzy, pale, shoulder-tip-pain] }]
    - [child, harmful-event, vomiting, sleeping-more]
broken-hip:
  label: An old person who cannot stand after a fall
  source: none
  when:
    - [age-75, injury, { any: [refuses-to-walk, cannot-function] }, acute]
