title: A retired joiner with a cough
specialty: Internal medicine
character: { name: Anselm Varga, age: 76, sex: male, temperament: calm, barriers: [hard-of-hearing] }
report: |
  PC: Cough.
  HPC: Started 5/7 ago. It began after a cold. Constant. Coughing up rusty sputum. Fever since yesterday. Chills. SOBOE.
  Right-sided chest pain. The pain is sharp. The pain is worse with a deep breath. Severity 6/10. Paracetamol helps a little.
  No haemoptysis. No leg swelling. No confusion. No weight loss. No foreign travel. Last ate at breakfast, some toast.
  PMH: AF. Hernia repair 20 years ago.
  DH: Apixaban 5 mg bd. Bisoprolol 2.5 mg od.
  Allergies: NKDA
  FH: Nil
  SH: Retired joiner. Lives alone. Ex-smoker. No alcohol.
  ICE: Worried about who will feed his dog.
  O/E: Temp 38.7, RR 24, sats 93%. Crackles and bronchial breathing at the right base.
  Imp: Community-acquired pneumonia
  Plan: Chest radiograph, bloods and cultures. Oxygen and antibiotics. Admit.
