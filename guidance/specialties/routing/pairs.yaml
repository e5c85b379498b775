# Rules for specialties that are easily confused. One applies only where the history gives evidence for both.
# For each pair, the first rule that holds decides. `when` needs any one of its clues, and `unless` none.
- prefer: neurosurgery
  over: neurology
  when: head-injury answer:head-injury brain-tumor intracranial-hemorrhage
  because: A head injury, or a mass or bleed in the skull, may need an operation
- prefer: neurosurgery
  over: neurology
  when: circumstance:trauma circumstance:imaging-mass
  because: Head symptoms after an injury, or with a mass on a scan, may need an operation
- prefer: neurology
  over: neurosurgery
  when: headache seizure stroke dizziness
  because: Headache, fits and stroke are treated with medicines unless there is an injury or a mass
- prefer: ent
  over: neurology
  when: tinnitus hearing-loss blocked-ear answer:hearing
  unless: one-sided-weakness slurred-speech facial-droop double-vision seizure
  because: Dizziness with ringing or deafness comes from the inner ear
- prefer: neurology
  over: ophthalmology
  when: one-sided-weakness slurred-speech facial-droop migraine multiple-sclerosis
  because: Changed sight with other nerve symptoms comes from the brain
- prefer: neurology
  over: orthopedics
  when: one-sided-weakness facial-numbness tremor seizure slurred-speech
  because: The face, speech or one whole side points to the brain
- prefer: orthopedics
  over: neurology
  when: back-pain neck-pain herniated-disc spondylosis answer:back-or-neck
  unless: headache
  because: Numbness with back or neck pain usually comes from the spine
- prefer: general-surgery
  over: gastroenterology
  when: appendicitis hernia bowel-obstruction gallstones abdominal-lump answer:sudden-belly-pain
  unless: hiatal-hernia
  because: An acute belly, gallstones or a lump may need an operation
- prefer: gastroenterology
  over: general-surgery
  when: diarrhea heartburn indigestion belching bloating
  unless: circumstance:operation
  because: Indigestion and bowel habit are treated with medicines
- prefer: gastroenterology
  over: colorectal-surgery
  when: melena bloody-diarrhea inflammatory-bowel-disease mucus-in-stool
  because: Black stools, or blood mixed with diarrhea, come from higher in the gut
- prefer: colorectal-surgery
  over: gastroenterology
  when: anus hemorrhoids anal-pain anal-fissure rectal-lump answer:anus
  because: Pain, a lump or fresh blood at the anus needs an examination there
- prefer: gynecology
  over: gastroenterology
  when: vaginal-bleeding vaginal-discharge late-period period-pain circumstance:with-periods answer:with-periods
  because: Low belly pain with vaginal symptoms or a late period is gynecological until shown otherwise
- prefer: gynecology
  over: dermatology
  when: vagina vulva
  because: Symptoms of the vulva or vagina need a gynecological examination
- prefer: gynecology
  over: obstetrics
  when: ectopic-pregnancy termination-of-pregnancy infertility trouble-conceiving contraceptive
  because: Conceiving, avoiding or ending a pregnancy, and one outside the womb, belong to gynecology
- prefer: obstetrics
  over: gynecology
  when: circumstance:pregnant
  because: Symptoms in a continuing pregnancy go to maternity care
- prefer: obstetrics
  over: gastroenterology
  when: circumstance:pregnant
  unless: diarrhea constipation gerd heartburn
  because: Belly pain or vomiting in pregnancy is seen by maternity care first
- prefer: obstetrics
  over: cardiology
  when: circumstance:pregnant
  unless: heart-disease chest-pain palpitations
  because: High blood pressure or swelling in pregnancy may be pre-eclampsia
- prefer: obstetrics
  over: neurology
  when: circumstance:pregnant
  unless: epilepsy
  because: Headache in pregnancy may be pre-eclampsia
- prefer: orthopedics
  over: rheumatology
  when: circumstance:trauma fracture sprain
  unless: circumstance:eased-by-activity
  because: A joint that hurts after an injury is a mechanical problem
- prefer: rheumatology
  over: orthopedics
  when: circumstance:eased-by-activity morning-stiffness multiple-joint-pain autoimmune-disease gout psoriasis ankylosing-spondylitis answer:several-joints
  because: Several joints, morning stiffness or a known inflammatory disease point to inflammation
- prefer: orthopedics
  over: cardiology
  when: chest-wall-pain rib-pain costochondritis
  unless: exertional-chest-pain dyspnea heart-disease
  because: Pain in the ribs or chest wall alone comes from bone or muscle
- prefer: cardiology
  over: pulmonology
  when: orthopnea nocturnal-dyspnea ankle-swelling exertional-chest-pain palpitations
  unless: productive-cough
  because: Breathlessness lying flat, swollen ankles or pain on effort point to the heart
- prefer: pulmonology
  over: cardiology
  when: productive-cough wheezing pleuritic-pain hemoptysis
  unless: circumstance:eased-by-leaning
  because: Phlegm, wheeze or pain on breathing point to the lungs
- prefer: cardiology
  over: gastroenterology
  when: exertional-chest-pain squeezing-chest-pain cold-sweat
  because: Discomfort on effort or with a cold sweat is the heart until shown otherwise
- prefer: cardiac-surgery
  over: cardiology
  when: circumstance:operation
  unless: coronary-stent-placement cardiac-ablation pacemaker-insertion
  because: An operation on a valve or a heart defect is in question
- prefer: thoracic-surgery
  over: pulmonology
  when: circumstance:operation circumstance:trauma
  because: An operation on the chest is in question, or it was injured
- prefer: ent
  over: pulmonology
  when: sinusitis tonsillitis ear-infection hoarseness
  unless: wheezing dyspnea pneumonia asthma bronchitis
  because: The illness lies above the windpipe
- prefer: pulmonology
  over: ent
  when: wheezing dyspnea pneumonia bronchitis productive-cough common-cold influenza
  because: The illness is a cold or flu, or has reached the chest
- prefer: urology
  over: nephrology
  when: kidney-stone hydronephrosis prostate-disorder urinary-retention answer:loin-pain
  unless: renal-failure
  because: Stones and blockages are surgical
- prefer: nephrology
  over: urology
  when: kidney-disease generalized-swelling puffy-eyes answer:frothy-urine answer:kidney-tests
  because: Swelling, protein in the urine or poor kidney function is medical
- prefer: sexual-health
  over: urology
  when: circumstance:sexual-exposure sexually-transmitted-infection
  because: Genital symptoms after a sexual risk need tests for infection
- prefer: thyroid-surgery
  over: endocrinology
  when: thyroid-cancer circumstance:operation
  unless: hypothyroidism hyperthyroidism diabetes thyroidectomy
  because: A thyroid lump that may need removing is surgical
- prefer: endocrinology
  over: thyroid-surgery
  when: thyroid-disorder thyroid-gland thyroid-lump thyroidectomy
  because: A thyroid nodule is assessed, and a removed thyroid followed up, by an endocrinologist
- prefer: oncology
  over: breast-surgery
  when: circumstance:cancer-treatment
  because: Drug or radiation treatment of a cancer is led by oncology
- prefer: breast-surgery
  over: oncology
  when: breast-lump breast-biopsy
  because: A breast lump is examined by a breast surgeon first
- prefer: oncology
  over: general-surgery
  when: circumstance:cancer-treatment
  because: Drug or radiation treatment of a cancer is led by oncology
- prefer: oncology
  over: gynecology
  when: circumstance:cancer-treatment
  because: Drug or radiation treatment of a cancer is led by oncology
- prefer: vascular-surgery
  over: orthopedics
  when: varicose-veins deep-vein-thrombosis claudication leg-ulcer phlebitis answer:leg-circulation
  unless: circumstance:trauma
  because: Leg pain with bad veins, an ulcer or pain on walking comes from the circulation
- prefer: dentistry
  over: orthopedics
  when: jaw jaw-injury
  because: The jaws belong to oral and maxillofacial surgery
- prefer: endocrinology
  over: dermatology
  when: thyroid-disorder cushings-syndrome adrenal-insufficiency
  unless: eczema psoriasis acne
  because: A change of skin or hair may come from the known disease of the glands
- prefer: gynecology
  over: sexual-health
  when: vagina vulva topic:gynecological
  because: Symptoms of the vulva or vagina need a gynecological examination
- prefer: hematology
  over: oncology
  when: blood-cancer
  because: Cancers of the blood are treated by hematology
- prefer: dermatology
  over: oncology
  when: skin-cancer skin-lesion changing-mole rash
  unless: circumstance:cancer-treatment
  because: A spot that may be a cancer is examined and removed by a dermatologist
- prefer: plastic-surgery
  over: dermatology
  when: circumstance:operation
  because: A scar or a feature is to be changed by an operation
- prefer: plastic-surgery
  over: ophthalmology
  when: circumstance:cosmetic
  because: The wish is about the look of the eyelids, and not about sight
- prefer: plastic-surgery
  over: ent
  when: circumstance:cosmetic
  because: The wish is about the look of the nose or ears, and not about their working
- prefer: dentistry
  over: ent
  when: toothache dental-abscess answer:teeth-or-mouth
  because: Pain from a tooth often spreads to the ear and face
- prefer: neurology
  over: psychiatry
  when: seizure dementia confusion parkinsons-disease
  because: Changed behavior with fits, confusion or a brain disease needs a bodily cause sought first
