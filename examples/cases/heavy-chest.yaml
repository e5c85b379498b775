title: A bus driver with a heavy chest
specialty: Internal medicine
character: { name: Declan Moyo, age: 61, sex: male, temperament: stoic }
report: |
  PC: Chest pain.
  HPC: Started 2/12 ago. Central. Feels like a tight band. Radiates to left arm and jaw. Severity 5/10. Intermittent.
  Lasts about five minutes. Worse with walking uphill or cold wind. Better with rest. Getting worse over the last fortnight.
  SOBOE. No palpitations. No syncope. No cough. No ankle swelling. No heartburn. Last ate at noon, a cheese sandwich.
  PMH: HTN. T2DM. No operations.
  DH: Amlodipine 5 mg od. Metformin 500 mg bd.
  Allergies: NKDA
  FH: Father died of a heart attack at 58.
  SH: Works as a bus driver. Lives with wife. Smokes 15 a day. Drinks four pints a week.
  ICE: Worried about losing his licence.
  O/E: BP 152/90, pulse 76 and regular. Heart sounds normal. Lungs clear.
  Imp: Stable angina
  Plan: Resting ECG and lipids. Aspirin, a statin and a nitrate spray. Chest pain clinic within two weeks.
