# Minor pictures: skin, muscles and small injuries. Every symptom must be in the `explains` or `bare` of a picture that holds.
# No clinician has reviewed this file.

dry-skin:
  label: Dry skin or mild eczema
  source: none
  when:
    - dry-skin
  explains: [dry-skin, flaky-skin, cracked-skin]
  bare: [itching, rash, redness, dryness]
  answers: [skin]
contact-rash:
  label: A small itchy rash after touching something
  source: none
  when:
    - [rash, itch, touched-irritant, { not: two-weeks }, { not: new-medicine }]
  explains: [diaper-rash]
  bare: [itching, rash, redness, burning, irritation]
  answers: [skin]
minor-skin:
  label: A minor problem of the skin or scalp
  source: none
  when:
    - any: [minor-skin, [itchy-scalp, { not: four-weeks }]]
  explains:
    [
      dry-skin,
      finger-lump,
      itchy-scalp,
      flaky-skin,
      peeling-skin,
      cracked-skin,
      diaper-rash,
      callus,
      cracked-lips,
      skin-pain,
    ]
  bare: [pain, itching, redness, rash, dryness, burning, irritation, tingling]
  answers: [skin]
insect-bite:
  label: An insect bite or sting with only a local reaction
  source: none
  when:
    - [insect-bite, { not: hives }, { not: tick-bite }, { not: two-weeks }]
  explains: [insect-bite, insect-sting, skin-lump, skin-pain, hand-swelling, foot-swelling, finger-swelling]
  bare: [itching, redness, swelling, pain, lump, tearfulness, burning, arm-swelling]
  answers: [skin, after-exposure]
graze:
  label: A graze, paper cut or splinter
  source: none
  when:
    - [graze, { not: two-weeks }, { not: knock-to-head }]
  explains: [abrasion, splinter, knee-injury, elbow-injury, finger-injury]
  bare: [bruising, pain, fall, burning, redness]
  answers: [skin, injury]
back-strain:
  label: Simple back pain
  source: none
  when:
    - [back-pain, { any: [after-effort, strain, slight] }, { not: four-weeks }, { not: age-65 }, { not: child }]
  explains: [back-pain, back-spasm, back-strain, limited-movement]
  bare: [spasm, stiffness, pain, muscle-aches, muscle-stiffness, muscle-tension]
  answers: [bones-or-joints, back-or-neck]
strain:
  label: A mild sprain, or aching muscles after effort
  source: none
  when:
    - - any: [[strain, { not: possible-fracture }], [after-effort, { any: [muscle-aches, painful-limb] }]]
      - not: { any: [back-pain, two-weeks, age-65, pain-spreading] }
  explains: [muscle-stiffness, sprain, strain, muscle-aches, limb-pain, leg-pain, arm-pain, ankle-pain, shoulder-pain]
  bare: [swelling, ankle-swelling, ankle-injury, stiffness, bruising, pain]
  answers: [bones-or-joints, injury]
neck-ache:
  label: A stiff or aching neck after sleep or effort
  source: none
  when:
    - [neck-ache, after-effort, { not: injury }, { not: fever }, { not: two-weeks }]
  explains: [neck-pain, neck-stiffness, neck-strain, muscle-tension]
  bare: [stiffness]
  answers: [bones-or-joints, back-or-neck]
bruise:
  label: A bruise with a plain cause
  source: none
  when:
    - [bruise, after-effort, { not: head-mentioned }, { not: young-child }]
  explains: [lower-leg-injury]
  bare: [bruising, pain]
  answers: [skin, injury]
small-burn:
  label: A small burn with no blister
  source: none
  when:
    - [small-burn, { not: young-child }]
  explains: [hand-burn]
  bare: [burn-injury, redness, pain, rash]
  answers: [skin, injury]
friction-blister:
  label: A blister from rubbing
  source: none
  when:
    - [friction-blister, { not: fever }, { not: two-weeks }]
  explains: [heel-pain]
  bare: [blister, pain, redness]
  answers: [skin]
few-pimples:
  label: A few pimples
  source: none
  when:
    - [few-pimples, { not: four-weeks }]
  explains: [pimples]
  bare: [redness]
  answers: [skin]
small-knock:
  label: A knock to a limb that still works
  source: none
  when:
    - [small-knock, { not: head-mentioned }, { not: age-65 }, { not: five-days }]
  explains: [toe-injury, toe-pain, lower-leg-injury, elbow-injury, finger-injury, knee-injury]
  bare: [bruising, pain]
  answers: [bones-or-joints, injury]
