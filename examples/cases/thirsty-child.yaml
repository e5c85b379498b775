title: A girl who is always thirsty
specialty: Paediatrics
character: { name: Suvi Adeyemi, age: 8, sex: female, temperament: calm }
report: |
  PC: She is thirsty all the time.
  HPC: Started 3/52 ago. Gradual onset. Getting worse. Passing urine more often. She wakes at night to pee. She has wet the bed twice.
  She has lost weight, about 2 kg. Tiredness. She is eating more than usual. No vomiting. No abdo pain. No fever. No dysuria. No SOB.
  Last ate at noon, some pasta.
  PMH: Born at term. Up to date with vaccinations. No operations.
  DH: Nil
  Allergies: Allergic to peanuts.
  FH: Aunt has thyroid disease.
  SH: Lives with parents and brother. She goes to primary school.
  ICE: Her mother is worried about her weight.
  O/E: Slim and alert, with dry mucous membranes. Capillary glucose 19 mmol/L, ketones 0.8.
  Imp: Type 1 diabetes
  Plan: Same-day paediatric admission. Blood gas. Start insulin and family education.
