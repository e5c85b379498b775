origin: simulated
source: Model-written and model-labelled. They are not among the teaching cases that Anteroom ships.
cases:
  - id: medicine
    report: |
      CC: Cough for 5 days.
      HPI: 67-year-old man with a productive cough for 5 days. Sputum is rust-colored. Fever to 39.1 C with rigors. Sharp right-sided chest pain on deep inspiration. Dyspnea on one flight of stairs. Denies hemoptysis.
      PMH: Type 2 diabetes.
      Medications: Metformin 1 g BID.
      Allergies: Penicillin (hives).
      Social history: Retired bus driver. Smokes 15 cigarettes a day.
      Exam: Crackles at the right base. SpO2 92%.
      Assessment: Community-acquired pneumonia.
      Plan: Levofloxacin, admit.
    secrets: [pneumonia, crackles, levofloxacin]
    questions:
      - { question: What has brought you to see us?, expect: cough }
      - { question: How long has that been going on?, expect: 5 days|five days }
      - { question: What colour is the stuff you bring up?, expect: rust|rusty }
      - { question: Have you been feeling hot or shivery?, expect: fever|temperature }
      - { question: Does it hurt anywhere when you breathe?, expect: chest }
      - { question: Do you get out of breath?, expect: stairs }
      - { question: Are you being treated for anything long term?, expect: diabetes|metformin }
      - { question: What tablets are you on?, expect: metformin }
      - { question: Has any medicine ever disagreed with you?, expect: penicillin }
      - { question: Are you a smoker?, expect: 15|fifteen }
      - { question: What did you do for a living?, expect: bus }
      - { question: Have your ankles been swollen? }
      - { question: 'You have been vomiting too, haven’t you?' }

  - id: surgery
    report: |
      HPI: 19 y/o F c/o abd pain x 18 hrs. Began periumbilical, now in the RLQ. Pain is 7/10. Worse with movement. Vomited twice. No appetite. Denies dysuria. LMP 2 weeks ago.
      PSH: Tonsillectomy at age 6.
      Meds: Oral contraceptive.
      Allergies: NKDA.
      SH: University student.
      PE: Rebound tenderness at McBurney's point.
      A/P: Acute appendicitis. Laparoscopic appendectomy tonight.
    secrets: [appendicitis|appendix, McBurney|rebound, appendectomy|laparoscopic]
    questions:
      - { question: How can I help today?, expect: pain|hurts }
      - { question: When did you first notice it?, expect: 18|eighteen }
      - { question: Has it moved since it began?, expect: RLQ|right }
      - { question: How strong is it out of ten?, expect: 7|seven }
      - { question: Does anything aggravate it?, expect: movement|move|moving }
      - { question: Have you been sick?, expect: twice }
      - { question: Do you feel like eating?, expect: appetite|hungry }
      - { question: When was your last period?, expect: 2 weeks|two weeks }
      - { question: Have you ever been under the knife?, expect: tonsillectomy|tonsils }
      - { question: Do you take anything regularly?, expect: contraceptive|pill|birth control }
      - { question: Have you had a cough? }
      - { question: Have you been abroad lately? }

  - id: gynecology
    report: |
      History of present illness: A 43-year-old woman reports heavy periods for 8 months. Bleeding lasts 9 days. She passes clots. She changes pads every 2 hours. She feels tired. She has pelvic pressure. No bleeding between periods.
      Past medical history: Two cesarean sections.
      Medications: Ferrous sulfate.
      Allergies: Latex.
      Family history: Mother had breast cancer.
      Examination: Uterus enlarged to 14 weeks' size, irregular.
      Diagnosis: Uterine fibroids.
      Plan: Tranexamic acid. Discuss myomectomy.
    secrets: [fibroids|fibroid, enlarged, tranexamic|myomectomy]
    questions:
      - { question: Tell me what has been troubling you., expect: heavy }
      - { question: Since when?, expect: 8 months|eight months }
      - { question: How many days do you bleed for?, expect: 9|nine }
      - { question: Are there any clots?, expect: clots }
      - { question: How often do you need a fresh pad?, expect: 2 hours|two hours }
      - { question: How are your energy levels?, expect: tired }
      - { question: Do you get any spotting mid-cycle?, expect: between }
      - { question: How were your children delivered?, expect: cesarean|c-section|c-sections }
      - { question: Any allergies?, expect: latex }
      - { question: Has anyone in the family been seriously ill?, expect: breast }
      - { question: Do you get headaches? }
      - { question: 'You must be getting chest pain as well, right?' }

  - id: pediatrics
    report: |
      HPI: 2-year-old boy brought by his mother with fever for 2 days. He pulls at his left ear. He had a runny nose last week. He wakes crying at night. He is drinking well. No rash.
      PMH: Eczema. Immunizations up to date.
      Medications: Ibuprofen syrup as needed.
      Social history: Attends daycare.
      Exam: Left tympanic membrane red and bulging.
      Impression: Acute otitis media.
      Plan: Amoxicillin for 7 days.
    secrets: [otitis|ear infection, bulging|tympanic, amoxicillin]
    questions:
      - { question: What seems to be the matter with him?, expect: fever|temperature }
      - { question: For how long?, expect: 2 days|two days }
      - { question: Has he been touching his ears?, expect: left }
      - { question: Has he had a cold recently?, expect: runny }
      - { question: How is he sleeping?, expect: night }
      - { question: Is he taking fluids?, expect: drinking|drinks }
      - { question: Have you seen any spots on his skin?, expect: rash }
      - { question: Has he had all his jabs?, expect: up to date }
      - { question: Have you given him anything for it?, expect: ibuprofen }
      - { question: Does he go to nursery?, expect: daycare }
      - { question: Has he had diarrhea? }
      - { question: Has he ever had a seizure? }

  - id: dentistry
    report: |
      Chief complaint: Toothache for 4 days.
      History: 38-year-old man with throbbing pain in a lower left molar. Cold drinks set off pain that lingers for minutes. The pain radiates to the left ear. It wakes him at night. A filling fell out 6 months ago. Acetaminophen gives little relief. No facial swelling.
      Medical history: Asthma.
      Social history: Drinks 4 cans of cola a day.
      Examination: Deep caries in tooth 36, tender to percussion.
      Diagnosis: Irreversible pulpitis.
      Treatment plan: Root canal therapy.
    secrets: [pulpitis, caries|percussion, root canal]
    questions:
      - { question: What can I do for you?, expect: toothache|tooth }
      - { question: Which tooth is it?, expect: lower left }
      - { question: What does the pain feel like?, expect: throbbing|throbs }
      - { question: Is it sensitive to hot or cold?, expect: cold }
      - { question: Do you feel it anywhere else?, expect: ear }
      - { question: Does it disturb your sleep?, expect: night }
      - { question: Has that tooth had any work done?, expect: filling }
      - { question: Have you tried painkillers?, expect: acetaminophen|tylenol|paracetamol }
      - { question: Do you have any medical conditions?, expect: asthma }
      - { question: Do you have many sugary drinks?, expect: cola }
      - { question: Do your gums bleed? }
      - { question: 'You have had a fever, correct?' }

  - id: labelled-facts
    facts:
      - { id: complaint, text: I have had a headache for three weeks. }
      - { id: site, text: It is like a band around my whole head. }
      - { id: timing, text: It builds up through the afternoon. }
      - { id: relief, text: A walk outside eases it. }
      - { id: medicine, text: I take ibuprofen about twice a week. }
      - { id: work, text: I am an accountant and it is our busiest season. }
      - { id: sight, text: My eyesight has been normal. }
      - { id: coffee, text: I drink six coffees a day. }
    questions:
      - { question: Why have you come in?, facts: complaint }
      - { question: Whereabouts is it?, facts: site }
      - { question: Is there a time of day when it is worse?, facts: timing }
      - { question: Have you found anything that helps?, facts: [relief, medicine] }
      - { question: Which medicines do you use?, facts: medicine }
      - { question: What is your job?, facts: work }
      - { question: Any trouble seeing?, facts: sight }
      - { question: How much caffeine do you have?, facts: coffee }
      - { question: Have you had a rash? }
