title: An accountant with heavy periods
specialty: Gynaecology
character: { name: Folake Brennan, age: 42, sex: female, temperament: reserved }
report: |
  PC: Heavy periods.
  HPC: Started 1 yr ago. Gradual onset. Getting worse. Her periods last nine days. She has to change her pad every hour.
  Pelvic pain. Dull. Severity 4/10. Better with a hot water bottle. Tiredness. SOBOE. Passing urine more often.
  No bleeding between periods. No weight loss. No bruising. LMP 10 days ago. She uses condoms. Unable to work for two days each month.
  PMH: Migraine. No operations.
  DH: Ibuprofen prn.
  Allergies: NKDA
  FH: Mother had a hysterectomy at 45.
  SH: Works as an accountant. Lives with daughter. Never smoked. Occasional alcohol.
  ICE: Worried about cancer.
  O/E: Pale conjunctivae. Firm, irregular uterus of 14-week size.
  Imp: Uterine fibroids
  Plan: Full blood count and ferritin. Pelvic ultrasound. Tranexamic acid meanwhile.
