# Emergencies beyond the red flags. These advise staff and say nothing to the patient, so they may be wider.
# The notation and the sources are those of ../red-flags.yaml. No clinician has reviewed this file.

child-vital-signs:
  label: Pulse, breathing or blood pressure in the danger zone for a child of this age
  source: [ESI]
  when:
    - [child, { any: [pulse-180, breathing-rate-50] }]
    - [child, { not: young-infant }, { any: [pulse-160, [breathing-rate-40, { not: infant }]] }]
    - [child, { not: under-3-years }, { any: [pulse-140, [breathing-rate-30, { not: young-child }]] }]
    - [child, { not: under-8-years }, pulse-130]
child-failing:
  label: Pulse, breathing or blood pressure too low for a child of this age
  source: none
  when:
    - systolic-under-70
    - [infant, { any: [pulse-under-80, breathing-rate-under-20] }]
    - [under-8-years, pulse-under-60]
    - [child, { not: under-3-years }, systolic-under-80]
adult-vital-signs:
  label: Abnormal vital signs together, or with a worrying symptom
  source: none
  when:
    - any: [pulse-under-45, coma-scale-under-15, [temperature-40, { not: child }]]
    - [{ not: child }, breathing-rate-25]
    - [{ not: child }, pulse-120, { any: [breathing-rate-22, age-65, dizzy, palpitations, blood-seen, chest-pain] }]
    - [
        { not: child },
        systolic-under-100,
        { any: [[fever, { any: [pulse-100, age-65] }], [blood-seen, pulse-100], fainted] },
      ]
    - [saturation-under-95, breathless, { not: copd }]
    - [systolic-200, { any: [dizzy, vomiting, limb-unease, blood-seen] }]
resuscitation:
  label: Needs resuscitation, or has just had it
  source: [ESI]
  when: [needs-resuscitation]
suspected-diagnosis:
  label: A dangerous illness is suspected
  source: none
  when: [grave-diagnosis-suspected]
possible-heart:
  label: Chest or upper-body symptoms that could be the heart
  source: [NHS, ESI]
  when:
    - [
        chest-mentioned,
        pressing-feeling,
        { any: [sweaty, nausea, pale, pain-spreading, [age-40, { not: benign-chest }]] },
        unsettled,
      ]
    - [chest-unease, now-at-rest, age-40, { not: benign-chest }]
    - [heart-spray, not-relieved]
    - [heart-racing, unsettled, { any: [woozy, chest-unease, breathing-badly] }]
    - [chest-unease, woozy, age-40, unsettled]
    - [something-gave, { any: [woozy, pale, sweaty, age-65] }]
    - [unexplained-chest-pain, { any: [systolic-160, pulse-110] }]
    - [unexplained-chest-pain, { any: [breathless, palpitations, dizzy, abrupt, drug-use, clot-risk, strong-pain] }]
    - [chest-pain, { any: [heart-disease, heart-failure] }, { not: four-weeks }]
    - [chest-unease, { any: [pain-spreading, clammy, ashen, near-faint, [sweaty, { not: fever }]] }]
    - [chest-unease, age-40, { not: benign-chest }, acute, { any: [breathing-unease, nausea, abrupt, within-a-day] }]
    - - any: [angina-equivalent, pain-spreading]
      - any: [age-40, diabetes, heart-disease]
      - any: [[sweaty, { not: fever }], clammy, ashen, [nausea, breathless]]
    - [gut-upset, { any: [age-50, diabetes] }, { not: fever }, { any: [sweaty, breathless-at-ease] }]
    - [palpitations, acute, { any: [breathless-at-ease, heart-disease, drug-use, [dizzy, age-50]] }]
short-of-breath:
  label: Short of breath, in someone at risk or getting worse
  source: none
  when:
    - [lung-disease, { any: [worst-ever, grave-word, [not-relieved, breathless]] }, unsettled]
    - [inhaled-something, { any: [cough, wheeze, breathing-badly] }, unsettled]
    - [breathless-lying, { any: [grave-word, abrupt] }, acute]
    - [thing-in-mouth, airway-blocked]
    - [under-water, { any: [cough, listless, breathing-badly, vomiting, pale, young-child] }]
    - [
        chest-signs,
        { atLeast: 3, any: [age-65, breathing-rate-22, saturation-under-95, pulse-110, systolic-under-100] },
      ]
    - [air-hunger, unsettled]
    - [breathing-badly, { any: [poor-circulation, listless, woozy, both-legs-weak] }, unsettled]
    - [
        { any: [drooling, not-swallowing] },
        feverish,
        { any: [breathing-badly, voice-changed, [drooling, not-swallowing]] },
      ]
    - [breathless-at-ease, age-50, acute, { not: only-on-effort }, { not: cough }, { not: cold }]
    - [
        breathless-at-ease,
        acute,
        { not: only-on-effort },
        { any: [age-65, copd, heart-disease, heart-failure, cancer, dialysis, recent-operation] },
      ]
    - [{ any: [breathless-at-ease, breathless-lying] }, legs-swollen, { not: four-weeks }]
    - [breathless-at-ease, { any: [injury, pale, breathless-lying, [fever, age-50]] }]
    - - any: [breathing-unease, breathless-at-ease]
      - any:
          [
            abrupt,
            worsening-fast,
            less-responsive,
            looks-ill,
            extreme-distress,
            after-eating-or-sting,
            infant,
            drooling,
          ]
    - [
        { any: [breathing-unease, wheeze] },
        { any: [lung-disease, young-child] },
        { any: [speech-unease, drowsy, pale, fast-breathing] },
      ]
    - [young-child, fast-breathing, { any: [fever, not-feeding] }]
possible-clot:
  label: Possible blood clot in a leg or the lungs
  source: none
  when:
    - [calf-trouble, breathing-badly]
    - [calf-trouble, breathless, acute]
    - [coughing-blood, { any: [been-immobile, calf-trouble, legs-swollen] }]
    - [
        { atLeast: 2, any: [calf-trouble, been-immobile, catches-on-breathing] },
        { any: [breathing-badly, coughing-blood, woozy, heart-racing, catches-on-breathing] },
        acute,
      ]
    - limb-lifeless
    - [swollen-leg, { any: [clot-risk, recent-operation, cancer] }]
    - [
        { any: [swollen-leg, clot-risk, recent-operation] },
        { any: [breathing-unease, breathless, chest-unease, fainted] },
        { not: four-weeks },
      ]
    - [coughing-blood, { any: [chest-pain, breathless, anticoagulated, large-amount] }]
    - [pleuritic-pain, abrupt]
possible-stroke:
  label: New change in the face, a limb, speech, sight or balance
  source: [NHS, PW]
  when:
    - [unsteady, headache, vomiting, { not: usual-migraine }]
    - [sight-unease, { any: [not-swallowing, mouth-or-throat-unease] }, acute]
    - [{ any: [one-side-failing, words-failing] }, acute]
    - [
        { atLeast: 2, any: [face-unease, limb-unease, speech-unease, sight-unease] },
        { not: four-weeks },
        { not: usual-migraine },
      ]
    - [{ any: [face-unease, limb-unease, speech-unease, sight-unease] }, abrupt, { not: usual-migraine }]
    - [
        { any: [face-unease, limb-unease, speech-unease] },
        { any: [unsteady, behaviour-changed, severe-headache] },
        acute,
      ]
    - [{ any: [face-unease, limb-unease, speech-unease, sight-unease] }, age-50, within-a-day]
    - [unsteady, abrupt, { any: [headache, neck-unease, anticoagulated] }]
altered-state:
  label: Less alert, or not behaving as usual
  source: [NHS, ESI]
  when:
    - [muddled-thinking, acute]
    - [not-thinking-clearly, { any: [feverish, source-of-infection, sugar-trouble, knock-to-head] }]
    - [party-drug, { any: [feverish, listless, heart-racing, not-thinking-clearly, chest-unease, breathing-badly] }]
    - [off-alcohol, { any: [seeing-things, not-thinking-clearly, [tremor, sweaty]] }]
    - less-responsive
    - - any: [behaviour-changed, drowsy]
      - any:
          [
            abrupt,
            fever,
            infection,
            head-injury,
            diabetes,
            organ-disease,
            drug-use,
            swallowed-something,
            [age-65, within-a-week],
          ]
    - [behaviour-changed, { any: [headache, vomiting, postpartum, urinary-symptoms] }]
collapse:
  label: Collapse, or a faint in someone at risk
  source: none
  when:
    - [on-the-floor, { any: [no-reaction, poor-circulation, not-thinking-clearly, breathing-badly, age-75] }]
    - fit-like
    - went-down
    - [fainted, { any: [age-50, blood-seen, maybe-pregnant, anticoagulated, diabetes] }]
    - [near-faint, { any: [heart-disease, blood-seen, belly-unease, [age-65, pale]] }]
    - [seizure, { any: [injury, fever] }]
dangerous-headache:
  label: Headache that is sudden, severe or comes with a risk
  source: [GP]
  when:
    - [stiff-neck, { any: [abrupt, worst-ever] }, headache]
    - [severe-headache, acute, { not: usual-migraine }]
    - [blow-in-head, { not: usual-migraine }]
    - [feverish, { any: [light-shy, marks-like-blood] }, { not: reassured }]
    - [feverish, skin-marks, { any: [listless, poor-circulation, neck-unease] }]
    - [marks-like-blood, { any: [listless, light-shy, poor-circulation] }]
    - [{ any: [headache, head-unease] }, abrupt, { not: fever }, { not: usual-migraine }, acute, { not: slight }]
    - [{ any: [headache, head-unease] }, extreme-distress, { not: usual-migraine }, acute]
    - [headache, { any: [neck-unease, stiff-neck] }, { any: [vomiting, light-sensitivity] }, { not: usual-migraine }]
    - [headache, neck-unease, fever, { not: flu }, { not: sore-throat }]
    - [temporal-arteritis, age-50]
head-injury-at-risk:
  label: Head injury in someone at risk
  source: none
  when:
    - [bleeds-easily, age-75, injury, acute]
    - [pupils-unequal, { any: [injury, headache, vomiting, listless] }]
    - [head-mentioned, bump-or-fall, { any: [bleeds-easily, [infant, { not: reassured }]] }, acute]
    - [knock-to-head, { any: [bleeds-easily, vomiting, listless, stroke-like, seizure] }]
    - [head-injury, { any: [infant, age-75, seizure, limb-unease, speech-unease, unsteady, drug-use, worsening] }]
    - [injury, anticoagulated, { any: [head-unease, headache, large-amount] }]
spinal-cord:
  label: Back pain with signs of pressure on the nerves, or of infection
  source: [CES]
  when:
    - [both-legs-weak, { any: [abrupt, within-a-day, worsening, injury] }, { not: after-effort }]
    - [injury, { any: [neck-unease, knock-to-head] }, limb-changed]
    - [back-pain, { any: [toileting-changed, numb-below] }]
    - [numb-below, toileting-changed]
    - [back-pain, cancer, { any: [limb-unease, unsteady] }]
    - [back-pain, fever, { any: [drug-use, limb-unease] }]
threatened-sight:
  label: Eye symptoms that threaten sight
  source: none
  when:
    - [sight-going, acute]
    - [harsh-substance, into-eye]
    - [{ any: [eye-pain, red-eye] }, { any: [rainbow-lights, extreme-distress] }]
    - any: [something-in-eye, severe-eye-pain]
    - [eye-pain, { any: [vision-change, sight-unease] }, { any: [red-eye, nausea, contact-lenses, recent-operation] }]
    - [sight-unease, { any: [within-a-day, extreme-distress] }, { not: usual-migraine }]
allergic-reaction:
  label: Allergic reaction that may be spreading
  source: [NHS, PW]
  when:
    - [allergen-exposure, { any: [fading, woozy, vital-part-failing, grave-word] }]
    - [hives, possible-allergen, { any: [cough, vomiting, abdominal-pain] }, unsettled]
    - [
        { any: [mouth-swelling, face-swelling] },
        { any: [possible-allergen, voice-changed, breathing-badly, not-swallowing] },
        unsettled,
      ]
    - [
        possible-allergen,
        { any: [hives, skin-marks, mouth-or-throat-unease] },
        { any: [voice-changed, breathing-badly, woozy, listless, not-swallowing] },
        unsettled,
      ]
    - - any: [after-eating-or-sting, allergen-exposure, hives]
      - any: [mouth-or-throat-unease, breathing-unease, wheeze, dizzy, looks-ill]
    - [mouth-or-throat-unease, { any: [breathing-unease, breathless-at-ease, drooling, worsening-fast] }]
blood-loss:
  label: Bleeding that may be serious
  source: [NHS, ESI]
  when:
    - [cutting-thing, not-stopping, { not: reassured }]
    - [{ any: [dark-stool, dark-vomit] }, { any: [unsettled, woozy, bleeds-easily] }]
    - [soaking-through, cutting-thing]
    - [blood-seen, woozy, unsettled, { not: slight }]
    - [blood-seen, { any: [large-amount, clammy, ashen, [pale, dizzy]] }, { not: four-weeks }]
    - [{ any: [bloody-stool, blood-seen] }, { any: [dizzy, organ-disease, bleeding-disorder] }, { not: slight }, acute]
    - [bloody-stool, { any: [anticoagulated, pulse-100] }]
    - [bloody-stool, child, { any: [abdominal-pain, pale, low-urine] }]
acute-belly:
  label: Abdominal, flank or groin pain that may need a surgeon
  source: none
  when:
    - [aneurysm, { any: [back-pain, belly-unease, woozy] }, acute]
    - [vomiting, { any: [belly-swollen, [constipation, age-65]] }, unsettled]
    - [one-sided-pelvic-pain, { any: [severe-pain, abrupt] }, { any: [vomiting, nausea, woozy] }]
    - [
        { sex: male },
        private-pain,
        { any: [vomiting, nausea, abrupt, extreme-distress, [within-a-day, { not: age-35 }]] },
      ]
    - [
        { any: [abdominal-pain, belly-unease, flank-pain] },
        { any: [extreme-distress, looks-ill, clammy, worsening-fast] },
        { not: period-pain },
        acute,
      ]
    - [abdominal-pain, { any: [strong-pain, abrupt] }, { any: [age-50, fever, [vomiting, { not: diarrhea }]] }, acute]
    - [abdominal-pain, { any: [high-energy, crash, jaundice, [recent-operation, fever], [organ-disease, fever]] }]
    - [appendix-pain, { any: [worsening, strong-pain] }, acute]
    - [back-pain, abrupt, age-65, { not: after-effort }]
    - [flank-pain, fever, { any: [vomiting, rigors, pulse-110] }]
    - [
        { any: [groin-unease, testicular-pain] },
        { any: [abrupt, extreme-distress, nausea, vomiting, within-a-day] },
        acute,
      ]
pregnancy:
  label: Worrying symptom in pregnancy or after birth
  source: [CDC]
  when:
    - [expecting, systolic-140, { any: [headache, puffy, abdominal-pain] }]
    - [could-be-pregnant, { any: [abdominal-pain, one-sided-pelvic-pain] }, { not: slight }, unsettled]
    - [expecting, { any: [baby-still, waters-broken, vaginal-bleeding, seizure] }]
    - [
        { any: [expecting, just-delivered] },
        { any: [sparkles, [headache, puffy], severe-headache, lasting-headache, feverish, strange-beliefs] },
      ]
    - [
        could-be-pregnant,
        { any: [flank-stitch, abdominal-pain, shoulder-tip-pain] },
        { any: [woozy, pale, blood-seen, shoulder-tip-pain] },
      ]
    - - any: [expecting, just-delivered]
      - any:
          [
            sight-unease,
            breathing-unease,
            chest-unease,
            strong-pain,
            extreme-distress,
            looks-ill,
            disturbed,
            rigors,
            near-faint,
          ]
    - [
        pregnant,
        {
          any:
            [[abdominal-pain, { not: slight }], blood-seen, injury, [headache, { any: [systolic-140, legs-swollen] }]],
        },
      ]
    - [postpartum, blood-seen, { any: [large-amount, dizzy] }]
    - [
        { sex: female },
        maybe-pregnant,
        { any: [abdominal-pain, belly-unease] },
        { any: [strong-pain, extreme-distress, abrupt, blood-seen, pale, dizzy] },
      ]
ill-child:
  label: Baby or child who may be seriously ill
  source: [NG143]
  when:
    - [under-3-years, abnormal-cry, feverish]
    - [young-infant, { any: [[running-hot, { not: temperature-normal }], listless, poor-circulation] }]
    - [young-child, listless, { any: [feverish, vomiting, not-feeding, pale] }, { not: reassured }]
    - [
        young-infant,
        {
          any:
            [
              looks-ill,
              behaviour-changed,
              persistent-vomiting,
              pale,
              [blood-seen, { not: trace-of-blood }],
              jaundice,
              injury,
            ],
        },
      ]
    - [child, fever, { any: [looks-ill, purple-rash, [pale, not-feeding]] }]
    - [child, { any: [drowsy, pale] }, { any: [looks-ill, rash, abdominal-pain, thirst] }]
serious-infection:
  label: Infection that may be serious
  source: none
  when:
    - [diabetes, foot-wound, feverish]
    - [feverish, sunburn-like-rash, { any: [woozy, vomiting, diarrhea] }]
    - [{ any: [on-cancer-treatment, immunosuppressed, immune-deficient] }, chilled, unsettled]
    - [sickle-cell, { any: [pain, flu, not-relieved] }, acute, { not: request }]
    - [{ any: [on-cancer-treatment, immunosuppressed, immune-deficient] }, feverish]
    - [
        { any: [feverish, source-of-infection] },
        {
          atLeast: 2,
          any: [poor-circulation, listless, woozy, breathing-badly, heart-racing, low-urine, looks-ill, very-ill],
        },
      ]
    - [skin-dying, acute]
    - [raw-mouth, { any: [blistering-rash, skin-marks] }, new-medicine]
    - [
        { any: [fever, rigors, infection] },
        { any: [looks-ill, very-ill, worsening-fast] },
        { any: [age-65, rigors, diabetes, recent-operation, low-urine, rash, breathing-unease] },
      ]
    - [{ any: [fever, rigors] }, { any: [cancer, dialysis, tropical-travel, jaw-or-muscle-spasms, [low-urine, dizzy]] }]
    - [fever, rash, { any: [tick-exposure, [rash-on-extremities, headache], near-faint] }]
    - [immunosuppressed, { any: [looks-ill, very-ill, infection] }]
    - [jaw-or-muscle-spasms, { any: [wound, injury, sore-throat] }]
    - any: [spreading-infection, mastoid-swelling]
    - [skin-infection, extreme-distress]
blood-sugar-risk:
  label: Diabetes that may be out of control
  source: none
  when:
    - [
        sugar-trouble,
        { atLeast: 2, any: [vomiting, breathing-badly, listless, thirst, abdominal-pain, ketones, glucose-high] },
        acute,
      ]
    - [sugar-trouble, { any: [sweaty, tremor] }, { any: [listless, stroke-like, disturbed] }]
    - [
        diabetes,
        { any: [vomiting, breathing-unease, looks-ill] },
        { any: [thirst, abdominal-pain, glucose-high, five-days, drowsy] },
      ]
    - [glucose-low, { any: [sweaty, tremor, behaviour-changed, speech-unease] }, acute]
    - [thirst, weight-loss, { any: [vomiting, drowsy, breathing-unease, child] }]
possible-poisoning:
  label: May have swallowed something harmful, or too much
  source: none
  when:
    - [engine-indoors, { atLeast: 2, any: [headache, woozy, listless, gut-upset, vomiting, not-thinking-clearly] }]
    - [young-child, got-at-it, { any: [vomiting, listless, drooling] }, poorly-understood, unsettled]
    - any: [swallowed-something, [took-too-much, { not: request }], poisoning-picture]
    - [
        under-8-years,
        { any: [harsh-substance, someones-medicine] },
        got-at-it,
        { any: [{ not: request }, thing-in-mouth, within-a-day] },
      ]
serious-injury:
  label: Injury by great force, or with signs of harm inside
  source: [NHS]
  when:
    - [in-a-cast, { any: [extreme-distress, strong-pain, limb-unease, limb-lifeless] }]
    - [{ any: [injury, crash] }, blood-in-urine]
    - scalded
    - [injury, limb-misshapen]
    - high-energy
    - [{ any: [injury, crash] }, { any: [numb-below, looks-ill, ashen, clammy, both-legs-weak] }]
    - [crash, { any: [neck-unease, chest-pain, head-injury] }, { not: five-days }]
    - [injury, extreme-distress, { any: [limb-unease, neck-unease, age-65, worsening] }]
risk-to-self:
  label: Words that may mean a risk of suicide
  source: none
  when:
    - [putting-affairs-in-order, { any: [last-words, hopeless, means-at-hand] }]
    - [last-words, { any: [hopeless, means-at-hand] }]
    - farewell
    - [hopeless, means-at-hand]
unsafe:
  label: In danger from someone, or severely disturbed
  source: none
  when:
    - harm-imagined
    - [strange-beliefs, acute]
    - in-danger
    - [{ any: [disturbed, hallucinations] }, { any: [means-at-hand, drug-use, fever, withdrawal] }]
    - [disturbed, hallucinations]
alarm:
  label: A call for help, or a sudden and severe change
  source: none
  when:
    - [fading, unsettled]
    - call-for-help
    - [extreme-distress, { any: [abrupt, worsening-fast] }, { not: after-effort }, acute]
    - [looks-ill, { any: [abrupt, worsening-fast] }]
several-worries:
  label: Several worrying things at once
  source: none
  when:
    - [unsettled, two-worries]
    - [unsettled, one-worry, two-lesser-worries, { any: [poorly-understood, grave-word, abrupt] }]
unclear-but-worrying:
  label: Words that suggest serious illness, in no known pattern
  source: none
  when:
    - [vital-part-failing, unsettled]
    - [poorly-understood, unsettled, grave-word]
