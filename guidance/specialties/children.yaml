# Children's specialties. Most have no evidence of their own: an adult specialty's `forChildren` sends its young patients.
pediatrics:
  display: Pediatrics
  broader: general-practice
  sees: { to: 18 }
  evidence:
    decisive: hand-foot-and-mouth-disease
    strong: excessive-crying unsettled-infant floppiness infant-colic croup febrile-seizure down-syndrome
    moderate: fever poor-feeding bedwetting varicella measles diaper-rash growing-pains
  asks: { sometimes: fever unwell-all-over }
  avoid: The story of the birth, unless the child is a newborn.
  excludes: Problems of the eyes, teeth or bones, and injuries, which those specialties see at any age.

child-health:
  display: Child health care
  broader: pediatrics
  sees: { to: 18 }
  evidence:
    decisive: poor-weight-gain slow-growth developmental-delay
    strong: poor-feeding teething vaccine malnutrition growing-pains tantrums vitamin-d-deficiency calcium-supplement
    moderate:
      poor-appetite hyperactivity autism adhd stuttering vitamin zinc topic:sleep night-sweats sweating overweight
      unsettled-infant speech-difficulty iron-deficiency
  asks: { usually: growth, sometimes: feels-well }
  avoid: Each milestone in turn.
  excludes: A child who is acutely ill.

neonatology:
  display: Neonatology
  broader: pediatrics
  frequency: uncommon
  sees: { to: 0.5 }
  evidence: { strong: circumstance:newborn jaundice }
  avoid: Each feed and nappy.
  excludes: A baby older than four weeks who was born at term and has been well.

pediatric-surgery:
  display: Pediatric surgery
  instead: general-surgery
  broader: pediatrics
  frequency: uncommon
  sees: { to: 18 }
  evidence:
    decisive: undescended-testicle umbilical-hernia
    strong: hydrocele inguinal-hernia
  asks: { sometimes: lump injury sudden-belly-pain }
  avoid: Which operation would be done.
  excludes: Vomiting and diarrhea with a soft belly.

pediatric-cardiology:
  display: Pediatric cardiology
  broader: pediatrics
  sees: { to: 18 }
pediatric-pulmonology:
  display: Pediatric respiratory medicine
  broader: pediatrics
  sees: { to: 18 }
pediatric-gastroenterology:
  display: Pediatric gastroenterology
  broader: pediatrics
  sees: { to: 18 }
pediatric-nephrology:
  display: Pediatric nephrology
  broader: pediatrics
  sees: { to: 18 }
pediatric-endocrinology:
  display: Pediatric endocrinology
  broader: pediatrics
  sees: { to: 18 }
pediatric-hematology:
  display: Pediatric hematology
  broader: pediatrics
  sees: { to: 18 }
pediatric-oncology:
  display: Pediatric oncology
  instead: pediatric-hematology oncology
  broader: pediatrics
  sees: { to: 18 }
pediatric-rheumatology:
  display: Pediatric rheumatology
  broader: pediatrics
  sees: { to: 18 }
pediatric-infectious-disease:
  display: Pediatric infectious diseases
  broader: pediatrics
  sees: { to: 18 }
pediatric-neurology:
  display: Pediatric neurology
  broader: pediatrics
  sees: { to: 18 }
pediatric-urology:
  display: Pediatric urology
  instead: pediatric-surgery urology
  broader: pediatrics
  sees: { to: 18 }
pediatric-orthopedics:
  display: Pediatric orthopedics
  instead: orthopedics pediatric-surgery
  broader: pediatrics
  sees: { to: 18 }
pediatric-ophthalmology:
  display: Pediatric ophthalmology
  instead: ophthalmology
  broader: pediatrics
  sees: { to: 18 }
pediatric-ent:
  display: Pediatric ear, nose and throat
  instead: ent
  broader: pediatrics
  sees: { to: 18 }
pediatric-dentistry:
  display: Pediatric dentistry
  instead: dentistry
  broader: pediatrics
  sees: { to: 18 }
pediatric-dermatology:
  display: Pediatric dermatology
  instead: dermatology
  broader: pediatrics
  sees: { to: 18 }
child-psychiatry:
  display: Child and adolescent psychiatry
  instead: psychiatry
  broader: pediatrics
  sees: { to: 18 }
