title: A librarian who is always tired
specialty: Internal medicine
character: { name: Marit Oyelaran, age: 47, sex: female, temperament: talkative }
report: |
  PC: Tiredness.
  HPC: Started 6/12 ago. Gradual onset. Constant. She has gained weight, about 6 kg. She feels cold all the time.
  Constipation. Dry skin. Hair loss. Heavy periods. She sleeps ten hours a night. No low mood. No fever. No SOB. No snoring.
  PMH: Vitiligo. Tonsillectomy as a child.
  DH: Multivitamins.
  Allergies: Allergic to penicillin, which gives her a rash.
  FH: Sister has coeliac disease.
  SH: Works as a librarian. Lives with partner. Never smoked. Occasional alcohol.
  ICE: Worried about falling asleep at work.
  O/E: Pulse 54. Small smooth goitre. Slow-relaxing ankle reflexes.
  Imp: Hypothyroidism
  Plan: Thyroid function and antibodies, full blood count. Levothyroxine if confirmed.
