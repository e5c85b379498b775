title: A student with belly pain
specialty: Surgery
character: { name: Tobias Nakamura, age: 20, sex: male, temperament: anxious }
report: |
  PC: Abdo pain.
  HPC: Started yesterday evening. It began around the belly button. It is now in the lower right side. Sharp. Constant.
  Severity 7/10. Worse with coughing or bumps in the road. Better when lying still. No radiation. Getting worse.
  Nausea. Vomited twice. Loss of appetite. Fever. No diarrhoea. No dysuria. No testicular pain. No injury.
  Last ate at lunchtime yesterday.
  PMH: Hay fever. No operations.
  DH: Cetirizine prn.
  Allergies: NKDA
  FH: Nil
  SH: Engineering student. Lives with two friends. Non-smoker. Social EtOH.
  ICE: Worried about missing his finals.
  O/E: Temp 38.1. Guarding and rebound at McBurney's point. Rovsing's sign positive.
  Imp: Acute appendicitis
  Plan: Nil by mouth, fluids and analgesia. Bloods and urinalysis. Laparoscopy today.
