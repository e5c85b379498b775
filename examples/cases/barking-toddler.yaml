title: A toddler with a noisy cough
specialty: Paediatrics
character: { name: Milo Fontaine, age: 2, sex: male, temperament: anxious }
report: |
  PC: Cough.
  HPC: Started last night. Sudden onset. It is a barking cough, like a seal. Worse at night. Worse with crying. Better in cool air.
  Hoarse voice. Runny nose for 2/7. Fever. No drooling. No rash. No vomiting. No choking. He is drinking well.
  He has had four wet nappies today. His sister also had a cold last week. Last ate at six, half a banana.
  PMH: Born at term. Up to date with vaccinations. Eczema.
  DH: Paracetamol prn.
  Allergies: NKDA
  FH: Father has asthma.
  SH: Lives with parents and sister. He goes to nursery.
  ICE: His mother is worried about his breathing.
  O/E: Alert. Temp 38.0, sats 98%. Stridor only when upset. No recession.
  Imp: Croup
  Plan: One dose of dexamethasone. Home, with advice on when to return.
