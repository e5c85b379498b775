title: Triage in English
origin: simulated
source: Model-written and model-labelled. Most openings are vague on purpose, so that questions matter. The labels are for the whole case.
directory: general-hospital
cases:
  - id: en-01
    age: 58
    sex: male
    text: I get a funny feeling when I go up the stairs.
    history: It is a tight pain in the middle of my chest. It comes on with stairs or fast walking and goes when I rest. It began a month ago. I have no cough.
    affirms: [heart-or-breathing, chest-on-effort]
    primary: Medicine
    secondary: Cardiology
    urgency: soon

  - id: en-02
    age: 44
    sex: female
    text: I keep having odd turns.
    history: My heart suddenly races and skips beats for a few minutes. It happens twice a week. I have never fainted. I have no headache.
    affirms: [heart-or-breathing, palpitations]
    primary: Medicine
    secondary: Cardiology
    urgency: soon

  - id: en-03
    age: 73
    sex: male
    text: My shoes don't fit by the evening.
    history: Both ankles are swollen. I am short of breath lying flat. I had a heart attack four years ago.
    affirms: [heart-or-breathing, ankles, breathless, known-heart-disease]
    primary: Medicine
    secondary: Cardiology
    urgency: soon

  - id: en-04
    age: 64
    sex: male
    text: Crushing pain in my chest for half an hour, and I'm pouring with sweat.
    history: The pain spreads to my left arm. I feel sick.
    affirms: [heart-or-breathing]
    primary: Emergency department
    urgency: emergency

  - id: en-05
    age: 71
    sex: female
    text: Mum's mouth has gone lopsided and her words are coming out wrong, since breakfast.
    history: Her right arm is weak. It came on suddenly.
    affirms: [head-or-nerves, weak-or-numb]
    primary: Emergency department
    urgency: emergency

  - id: en-06
    age: 24
    sex: female
    text: Ate a cookie with nuts in and now my tongue feels huge and it's hard to breathe.
    history: I am covered in hives. It started ten minutes ago.
    affirms: [after-exposure, breathless, heart-or-breathing, skin, itch]
    primary: Emergency department
    urgency: emergency

  - id: en-07
    age: 39
    sex: male
    text: It was like being hit on the back of the skull with a bat, out of nowhere, and nobody touched me.
    history: It is the worst headache of my life. I vomited twice. It started an hour ago.
    affirms: [head-or-nerves, headache]
    primary: Emergency department
    urgency: emergency

  - id: en-08
    age: 52
    sex: male
    text: I took the whole packet of sleeping pills an hour ago.
    history: I wanted to die. I feel drowsy.
    affirms: [mood]
    primary: Emergency department
    urgency: emergency

  - id: en-09
    age: 29
    sex: female
    text: I can't keep up on my runs like I used to.
    history: I wheeze and get short of breath in cold air. I cough at night. I have no chest pain.
    affirms: [heart-or-breathing, wheeze, breathless, cough]
    primary: Medicine
    secondary: Respiratory medicine
    urgency: routine

  - id: en-10
    age: 66
    sex: male
    text: I've been bringing up phlegm every morning for years and it's getting worse.
    history: I have a daily cough. I get breathless on hills. I smoked for forty years.
    affirms: [heart-or-breathing, cough, breathless]
    primary: Medicine
    secondary: Respiratory medicine
    urgency: routine

  - id: en-11
    age: 48
    sex: male
    text: I fall asleep at traffic lights.
    history: I snore very loudly. My wife says I stop breathing in my sleep. I am tired all day.
    affirms: [snoring, sleep, unwell-all-over, heart-or-breathing]
    primary: Medicine
    secondary: Respiratory medicine
    urgency: soon

  - id: en-12
    age: 41
    sex: female
    text: Evenings are miserable after dinner.
    history: I get heartburn and an acid taste. Eating makes it worse. It has gone on for four months.
    affirms: [belly-or-bowels, heartburn, with-meals]
    primary: Medicine
    secondary: Gastroenterology
    urgency: routine

  - id: en-13
    age: 27
    sex: male
    text: I've lost weight and have to plan my day around toilets.
    history: I have had diarrhea for three months, sometimes with blood. I get belly cramps.
    affirms: [belly-or-bowels, bowel-change, weight-loss]
    primary: Medicine
    secondary: Gastroenterology
    urgency: soon

  - id: en-14
    age: 55
    sex: male
    text: My GP said my bloods were off and I should see someone.
    history: The liver tests were raised. A scan showed a fatty liver. I feel well.
    affirms: [liver-tests]
    primary: Medicine
    secondary: Gastroenterology
    urgency: routine

  - id: en-15
    age: 62
    sex: female
    text: My face is puffy in the mornings.
    history: My urine is frothy. My ankles are swollen. A test showed protein in my urine.
    affirms: [frothy-urine, ankles, kidney-tests, urine-or-genitals]
    primary: Medicine
    secondary: Nephrology
    urgency: soon

  - id: en-16
    age: 68
    sex: male
    text: My creatinine has been creeping up at each check.
    history: I was told my kidney function is poor. I have high blood pressure.
    affirms: [kidney-tests]
    primary: Medicine
    secondary: Nephrology
    urgency: routine

  - id: en-17
    age: 50
    sex: male
    text: I'm tired and just not myself.
    history: I am thirsty all the time. I pass a lot of urine. A pharmacy test showed high blood sugar. I have lost weight.
    affirms: [unwell-all-over, thirst, hormone-tests, weight-loss, passing-urine]
    primary: Medicine
    secondary: Endocrinology and diabetes
    urgency: soon

  - id: en-18
    age: 33
    sex: female
    text: I feel wired and shaky and my clothes are loose.
    history: I cannot bear the heat. My heart races. I have lost five kilos. My thyroid test was abnormal.
    affirms: [heat-or-cold, palpitations, weight-loss, hormone-tests]
    primary: Medicine
    secondary: Endocrinology and diabetes
    urgency: soon

  - id: en-19
    age: 46
    sex: female
    text: People keep telling me I look washed out.
    history: I am very tired. I bruise easily. A blood test showed anemia and low platelets.
    affirms: [unwell-all-over, bruising, blood-count]
    primary: Medicine
    secondary: Hematology
    urgency: soon

  - id: en-20
    age: 59
    sex: female
    text: I'd like to talk about what comes next after my operation.
    history: I had bowel cancer removed last month. The surgeon said I need chemotherapy.
    affirms: [known-cancer]
    primary: Medicine
    secondary: Oncology
    urgency: routine

  - id: en-21
    age: 45
    sex: female
    text: It takes me ages to get going in the morning.
    history: The joints of both hands and feet are painful and swollen. They are stiff for two hours each morning. There was no injury.
    affirms: [bones-or-joints, several-joints, morning-stiffness]
    primary: Medicine
    secondary: Rheumatology
    urgency: routine

  - id: en-22
    age: 36
    sex: female
    text: My wrists hurt.
    history: My knees and fingers hurt too. They are stiff for an hour in the morning. I get a rash in the sun.
    affirms: [bones-or-joints, several-joints, morning-stiffness, skin]
    primary: Medicine
    secondary: Rheumatology
    urgency: routine

  - id: en-23
    age: 31
    sex: male
    text: I've been feeling rough for a week.
    history: I have a fever with shaking chills. I came back from Nigeria ten days ago.
    affirms: [unwell-all-over, fever, travel-or-contact]
    primary: Medicine
    secondary: Infectious diseases
    urgency: soon

  - id: en-24
    age: 34
    sex: female
    text: I lose a day or two of work every month.
    history: I get a throbbing headache on one side with flashing lights. Light bothers me. There was no blow to the head.
    affirms: [head-or-nerves, headache]
    primary: Medicine
    secondary: Neurology
    urgency: routine

  - id: en-25
    age: 69
    sex: male
    text: My handwriting has got tiny and I'm slow at everything.
    history: My right hand has a tremor at rest. I shuffle when I walk.
    affirms: [head-or-nerves]
    primary: Medicine
    secondary: Neurology
    urgency: routine

  - id: en-26
    age: 57
    sex: female
    text: I keep dropping things.
    history: Both hands and feet are numb and tingling. My grip is weak. It has spread over three months.
    affirms: [head-or-nerves, weak-or-numb]
    primary: Medicine
    secondary: Neurology
    urgency: soon

  - id: en-27
    age: 22
    sex: male
    text: Something on my elbows won't clear up.
    history: There are red scaly patches of skin. They itch. My scalp is flaky.
    affirms: [skin, itch]
    primary: Medicine
    secondary: Dermatology
    urgency: routine

  - id: en-28
    age: 54
    sex: female
    text: A mole on my back has got darker and bled.
    history: It has doubled in size since summer. It itches.
    affirms: [skin, itch]
    primary: Medicine
    secondary: Dermatology
    urgency: soon

  - id: en-29
    age: 86
    sex: female
    text: My carer thinks I'm not coping.
    history: I have had three falls this year. My memory is worse. I have trouble managing at home.
    affirms: [frailty, memory]
    primary: Medicine
    secondary: Geriatric medicine
    urgency: routine

  - id: en-30
    age: 49
    sex: male
    text: Something pops out when I lift boxes.
    history: There is a soft lump in my right groin. It goes back when I lie down.
    affirms: [lump, belly-or-bowels]
    primary: Surgery
    secondary: General surgery
    urgency: routine

  - id: en-31
    age: 43
    sex: female
    text: I get stomach pains.
    history: The pain is under my right ribs after fatty meals. A scan showed gallstones. My doctor said I may need an operation.
    affirms: [belly-or-bowels, with-meals, wants-operation]
    primary: Surgery
    secondary: General surgery
    urgency: routine

  - id: en-32
    age: 38
    sex: male
    text: It's embarrassing, it hurts to sit.
    history: There is a painful lump at my anus. I see fresh blood when I wipe.
    affirms: [anus, lump, belly-or-bowels]
    primary: Surgery
    secondary: General surgery
    urgency: soon

  - id: en-33
    age: 51
    sex: female
    text: I found something in the shower and I'm scared.
    history: There is a hard lump in my left breast. It does not hurt.
    affirms: [breast, lump]
    primary: Surgery
    secondary: Breast surgery
    urgency: soon

  - id: en-34
    age: 60
    sex: female
    text: My legs feel heavy and ache by evening.
    history: I have bulging veins on both legs. The skin at the ankle itches.
    affirms: [leg-circulation, itch, ankles]
    primary: Surgery
    secondary: Vascular surgery
    urgency: routine

  - id: en-35
    age: 47
    sex: male
    text: I've had headaches for a while.
    history: A scan showed a growth in my brain. I was told it may need an operation.
    affirms: [head-or-nerves, headache, scan-finding, wants-operation]
    primary: Surgery
    secondary: Neurosurgery
    urgency: soon

  - id: en-36
    age: 26
    sex: male
    text: My knee keeps giving way.
    history: I twisted it playing football six weeks ago. It swelled up that day.
    affirms: [bones-or-joints, injury]
    primary: Surgery
    secondary: Orthopedics
    urgency: routine

  - id: en-37
    age: 67
    sex: female
    text: I can't get my socks on any more.
    history: My right hip hurts when I walk. An X-ray showed worn cartilage. My doctor said I may need an operation.
    affirms: [bones-or-joints, wants-operation, long-standing]
    primary: Surgery
    secondary: Orthopedics
    urgency: routine

  - id: en-38
    age: 70
    sex: male
    text: I never get a full night's sleep.
    history: I get up four times a night to pass urine. The stream is weak and slow to start.
    affirms: [urine-or-genitals, passing-urine, sleep]
    primary: Surgery
    secondary: Urology
    urgency: routine

  - id: en-39
    age: 40
    sex: male
    text: My back hurts on one side.
    history: The pain is in my left side just below the ribs and comes in waves. There was blood in my urine.
    affirms: [loin-pain, urine-or-genitals, back-or-neck]
    primary: Surgery
    secondary: Urology
    urgency: soon

  - id: en-40
    age: 28
    sex: female
    text: I hate the mark left from my accident.
    history: There is a thick raised scar on my cheek from two years ago. I want it to look better.
    affirms: [appearance, skin, injury]
    primary: Surgery
    secondary: Plastic surgery and burns
    urgency: routine

  - id: en-41
    age: 63
    sex: male
    text: My family complain that the television is too loud.
    history: My hearing is worse in both ears. My ears ring.
    affirms: [ear-nose-throat, hearing]
    primary: Surgery
    secondary: Ear, nose and throat
    urgency: routine

  - id: en-42
    age: 52
    sex: female
    text: I get dizzy.
    history: The room spins for half an hour at a time. My left ear rings and feels full. I have no headache.
    affirms: [head-or-nerves, spinning, hearing, ear-nose-throat]
    primary: Surgery
    secondary: Ear, nose and throat
    urgency: routine

  - id: en-43
    age: 74
    sex: female
    text: I've given up driving after dark.
    history: My sight is cloudy in both eyes. Headlights dazzle me.
    affirms: [eyes]
    primary: Surgery
    secondary: Ophthalmology
    urgency: routine

  - id: en-44
    age: 35
    sex: male
    text: One side of my face aches.
    history: A back tooth hurts with hot drinks. The gum around it is swollen.
    affirms: [teeth-or-mouth]
    primary: Surgery
    secondary: Dentistry and oral surgery
    urgency: soon

  - id: en-45
    age: 32
    sex: female
    text: I get bad pains low down.
    history: The pain comes with my periods, which are very heavy. Sex is painful. I am not pregnant.
    affirms: [periods-or-pregnancy, with-periods, vaginal-symptoms, belly-or-bowels]
    primary: Women's health
    secondary: Gynecology
    urgency: routine

  - id: en-46
    age: 61
    sex: female
    text: I've noticed some spotting.
    history: It is bleeding from the vagina. My periods stopped nine years ago.
    affirms: [periods-or-pregnancy, vaginal-symptoms]
    primary: Women's health
    secondary: Gynecology
    urgency: soon

  - id: en-47
    age: 28
    sex: female
    text: I feel sick every morning.
    history: I am nine weeks pregnant. I can keep fluids down. There is no bleeding.
    affirms: [pregnant, periods-or-pregnancy, belly-or-bowels]
    primary: Women's health
    secondary: Obstetrics
    urgency: routine

  - id: en-48
    age: 3
    sex: male
    text: My little boy is much smaller than the others at nursery.
    history: He is a fussy eater and has gained little weight this year.
    affirms: [growth]
    primary: Pediatrics
    urgency: routine

  - id: en-49
    age: 0.1
    sex: female
    text: My five-week-old feels very hot, 38.6, and won't feed.
    history: She is sleepier than usual.
    affirms: [fever, growth, unwell-all-over]
    primary: Emergency department
    urgency: emergency

  - id: en-50
    age: 30
    sex: male
    text: I've stopped going to work.
    history: My mood is very low and I enjoy nothing. I sleep badly. I have no thoughts of harming myself.
    affirms: [mood, sleep, unwell-all-over]
    primary: Psychiatry
    urgency: soon

  - id: en-51
    age: 25
    sex: female
    text: Runny nose and a bit of a tickle in my throat since yesterday, otherwise fine.
    history: I have no fever. I am eating and drinking as usual.
    affirms: [ear-nose-throat]
    primary: Medicine
    secondary: General medicine
    urgency: self-care

  - id: en-52
    age: 37
    sex: male
    text: A few hiccups after a fizzy drink this morning. They've stopped now.
    history: I feel well.
    affirms: []
    primary: Medicine
    secondary: General medicine
    urgency: self-care
