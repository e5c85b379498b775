title: A courier kept awake by a tooth
specialty: Dentistry
character: { name: Emeka Lindqvist, age: 35, sex: male, temperament: calm, barriers: [low-health-literacy] }
report: |
  PC: Toothache.
  HPC: Started 4/7 ago. It is in a lower back tooth on the left side. Throbbing. Radiates to left ear. Severity 8/10.
  It comes and goes. Lasts about twenty minutes. Worse with hot drinks or lying down. Better with sips of cold water.
  It wakes him at night. He has tried ibuprofen. It began after a filling fell out. No facial swelling. No fever.
  No bleeding gums. No dysphagia. He brushes once a day. He last saw a dentist four years ago. Last ate at nine, some soup.
  PMH: Asthma.
  DH: Salbutamol prn.
  Allergies: Allergic to amoxicillin.
  FH: Nil
  SH: Works as a courier. Lives with girlfriend. Smokes 10 a day. Social EtOH.
  ICE: Worried about losing the tooth.
  O/E: Deep distal cavity in 36. Lingering response to the thermal test. Not tender to percussion.
  Imp: Irreversible pulpitis
  Plan: Periapical radiograph. Pulp extirpation today, then root canal treatment and a crown.
