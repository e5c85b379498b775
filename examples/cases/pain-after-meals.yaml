title: A cook with pain after meals
specialty: Surgery
character: { name: Rosalind Achterberg, age: 44, sex: female, temperament: irritable }
report: |
  PC: Abdo pain.
  HPC: Started 3/12 ago. It is on the right side, under the ribs. Cramping. Radiates to right shoulder blade. Intermittent.
  Lasts about two hours. Severity 8/10. Worse after fried food. Ibuprofen helps a little. She has had five episodes.
  Nausea. Bloating. No vomiting. No fever. No jaundice. No dark urine. No weight loss. LMP 2/52 ago. Last ate at seven, porridge.
  PMH: High cholesterol. Caesarean section 12 years ago.
  DH: Atorvastatin 20 mg nocte.
  Allergies: Allergic to latex.
  FH: Mother has diabetes.
  SH: Works as a school cook. Lives with husband and two sons. Non-smoker. Occasional alcohol.
  ICE: Worried about taking time off work.
  O/E: Afebrile. Soft, with mild subcostal tenderness. Murphy's sign negative.
  Imp: Biliary colic due to gallstones
  Plan: Ultrasound and liver function. Low-fat diet. Refer for elective cholecystectomy.
