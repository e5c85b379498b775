# Any of these rules self-care out, however minor the picture. No clinician has reviewed this file.

vulnerable:
  label: Age, pregnancy or a lasting illness makes a minor problem less safe
  source: none
  when:
    - any: [young-infant, age-75, expecting, just-delivered, immunosuppressed, immune-deficient, cancer, organ-disease]
    - any:
        [heart-failure, copd, diabetes, dialysis, sickle-cell, adrenal-insufficiency, recent-operation, tropical-travel]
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
warning-sign:
  label: A warning sign that no minor illness explains
  source: none
  when:
    - any: [breath-trouble, awareness-trouble, speech-trouble, movement-lost, sight-trouble, colour-changed]
    - any: [blood-flowing, throat-trouble, heart-trouble, body-breached, limb-discoloured, cannot-function, alarmed]
    - any: [not-feeding, cannot-keep-fluids, listless, escalating, feeding-less, sleeping-more, implanted-device]
    - [{ any: [harsh-substance, someones-medicine] }, got-at-it, under-8-years]
