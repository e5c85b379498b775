# Diseases of the skin, hair and nails. Skin cancers are with the other cancers.
kind: condition
concepts:
  acne: { snomed: '11381005', display: Acne, topics: [skin, rash] }
  eczema: { snomed: '43116000', display: Eczema, topics: [skin, rash] }
  herpes-zoster: { snomed: '4740000', display: Herpes zoster, topics: [skin, rash] }
  psoriasis: { snomed: '9014002', display: Psoriasis, topics: [skin, rash] }
