title: A florist with pain low in the belly
specialty: Gynaecology
character: { name: Ines Kowalczyk, age: 29, sex: female, temperament: anxious, barriers: [embarrassed] }
report: |
  PC: Lower abdo pain.
  HPC: Started this morning. Sudden onset. Left-sided. Sharp. Constant. Severity 7/10. Radiates to the tip of her shoulder.
  Worse with moving. Light PV bleeding since yesterday. Feeling dizzy. Nausea. No vomiting. No fever. No dysuria. No PV discharge.
  LMP 7/52 ago. Sexually active with one partner. She does not use contraception. She has not done a pregnancy test.
  Last ate at eight, a yoghurt.
  PMH: Chlamydia 5 years ago. No operations.
  DH: Folic acid.
  Allergies: NKDA
  FH: Nil
  SH: Works as a florist. Lives with boyfriend. Smokes 5 a day. No alcohol.
  ICE: Worried about being able to have children.
  O/E: Pulse 108, BP 98/60. Left adnexal tenderness and cervical excitation. Urine hCG positive.
  Imp: Ectopic pregnancy
  Plan: Two cannulas, crossmatch. Urgent transvaginal ultrasound. Call the gynaecologist now.
