# Complexity follows the Symptio paper. A point each for several symptoms, several organ systems, an opening that leaves
# out the onset, and a history that matters: up to one point is low, two medium, and more high.
origin: simulated
source: Model-written and model-labelled. No clinician has reviewed them.
cases:
  - id: pain-01
    category: pain
    complexity: low
    age: 34
    sex: female
    opening: My right knee has been giving me grief since Saturday.
    complaints: knee-pain
    site: { expect: right }
    onset: { expect: saturday }
    character: { says: 'A deep ache, like a bruise on the inside', expect: ache }
    radiation: { says: Stays put, expect: no|stays }
    exacerbating: { says: Going down stairs is the killer, expect: stairs }
    relieving: { says: An ice pack takes the edge off, expect: ice }
    severity: { says: I'd call it a five, expect: 5 }
    allergies: { says: None that I know of, expect: none }
    medications: { says: Not a thing }

  - id: pain-02
    category: pain
    complexity: low
    age: 52
    sex: male
    opening: I've had a nagging pain across my lower back for three weeks.
    complaints: low-back-pain
    onset: { expect: three weeks|3 weeks }
    character: { says: 'Dull, mostly', expect: dull }
    radiation: { says: Down into my left buttock, expect: buttock }
    timing: { says: It's there from morning to night, expect: morning to night|constant }
    exacerbating: { says: Sitting in the van, expect: sitting }
    relieving: { says: Walking about a bit, expect: walking }
    severity: { says: 4, expect: 4 }
    allergies: { says: 'No', expect: none }
    history: { says: Fit as a fiddle otherwise }

  - id: pain-03
    category: pain
    complexity: low
    age: 27
    sex: female
    opening: Pounding headache since yesterday lunchtime.
    complaints: headache
    site: { says: Right across my forehead, expect: forehead }
    onset: { expect: yesterday }
    character: { expect: pounding }
    exacerbating: { says: Looking at my laptop, expect: laptop }
    relieving: { says: Lying down in the dark, expect: lying }
    severity: { says: seven out of ten, expect: 7 }
    allergies: { says: nope, expect: none }
    symptoms:
      - { says: "No, I haven't felt sick with it", expect: no nausea }

  - id: pain-04
    category: pain
    complexity: low
    age: 19
    sex: male
    opening: 'throat is killing me, 2 days now'
    complaints: sore-throat
    onset: { expect: '2 days' }
    character: { says: like razor blades, expect: razor }
    timing: { says: constant, expect: constant }
    relieving: { says: cold drinks, expect: cold drinks }
    severity: { says: '6/10', expect: 6 }
    allergies: { says: nah, expect: none }
    lastIntake: { says: toast about an hour ago, expect: toast }
    symptoms:
      - { says: havent had a temperature, expect: no fever }

  - id: pain-05
    category: pain
    complexity: low
    age: 45
    sex: female
    opening: 'I am writing about a pain in my left shoulder, which began a month ago.'
    complaints: shoulder-pain
    site: { expect: left }
    onset: { expect: month }
    character: { says: It is a sharp catch., expect: sharp }
    radiation: { says: It travels to the top of the arm., expect: arm }
    exacerbating: { says: 'Reaching up to a shelf, or fastening my bra.', expect: reaching }
    relieving: { says: Keeping it still., expect: still }
    severity: { says: 'About 5, I should think.', expect: 5 }
    allergies: { says: I have never reacted to anything., expect: none }

  - id: pain-06
    category: pain
    complexity: low
    age: 38
    sex: male
    opening: Got a tooth that's been throbbing since Monday.
    complaints: toothache
    site: { says: 'Bottom left, right at the back', expect: left }
    onset: { expect: monday }
    character: { expect: throbbing }
    radiation: { says: Up towards my ear, expect: ear }
    exacerbating: { says: Anything hot, expect: hot }
    severity: { says: 8, expect: 8 }
    allergies: { says: None, expect: none }
    lastIntake: { says: Soup at noon, expect: soup }

  - id: pain-07
    category: pain
    complexity: low
    age: 61
    sex: female
    opening: For about six weeks my heel has hurt when I put weight on it.
    complaints: heel-pain
    site: { says: Underneath the right heel, expect: right }
    onset: { expect: six weeks|6 weeks }
    character: { says: Like treading on a drawing pin, expect: drawing pin }
    timing: { says: Worst for the first few steps of the day, expect: first few steps }
    exacerbating: { expect: weight }
    severity: { says: a 4 or so, expect: 4 }
    allergies: { says: No allergies, expect: none }

  - id: pain-08
    category: pain
    complexity: high
    age: 23
    sex: male
    opening: My ankle hurts.
    complaints: ankle-pain
    site: { says: Outside of the left one, expect: left }
    onset: { says: Last night, expect: last night }
    character: { says: Throbs, expect: throbs|throbbing }
    exacerbating: { says: Standing on it, expect: standing }
    relieving: { says: Putting it up on a cushion, expect: cushion }
    severity: { says: 6, expect: 6 }
    events: { says: I went over on it coming off a kerb, expect: kerb }
    allergies: { says: 'no', expect: none }
    symptoms:
      - { says: It's puffed up like a balloon, expect: ankle-swelling|joint-swelling|swelling }

  - id: pain-09
    category: pain
    complexity: medium
    age: 58
    sex: female
    opening: The outside of my right hip has been sore for two months.
    complaints: hip-pain
    site: { expect: right }
    onset: { expect: two months|2 months }
    character: { says: A gnawing sort of feeling, expect: gnawing }
    exacerbating: { says: Lying on that side, expect: lying }
    severity: { says: 5, expect: 5 }
    medications: { says: 'Just a thyroid tablet, levothyroxine', expect: levothyroxine }
    history: { says: Underactive thyroid, expect: hypothyroidism }
    allergies: { says: Plasters bring me out in a rash, expect: adhesive|plasters|adhesive tape }
    symptoms:
      - { says: I can't get off to sleep because of it, expect: insomnia }

  - id: pain-10
    category: pain
    complexity: medium
    age: 31
    sex: female
    opening: 'It stings like mad when I wee, started two days ago.'
    complaints: dysuria
    onset: { expect: two days|2 days }
    character: { expect: stings|stinging }
    timing: { says: Only while I'm going, expect: only while }
    severity: { says: 5, expect: 5 }
    allergies: { says: Trimethoprim gave me hives, expect: trimethoprim }
    medications: { says: Nothing regular }
    symptoms:
      - { says: I'm back and forth to the loo every half hour, expect: urinary-frequency }
      - { says: No blood in it that I can see, expect: no hematuria }

  - id: pain-11
    category: pain
    complexity: medium
    age: 42
    sex: male
    opening: "Something's not right with my elbow, it's painful."
    complaints: elbow-pain
    site: { says: 'Right one, the knobbly bit on the outside', expect: right }
    onset: { says: Crept up on me over about a fortnight, expect: fortnight|2 weeks }
    character: { says: Burning, expect: burning }
    radiation: { says: Runs down the forearm, expect: forearm }
    exacerbating: { says: Gripping the kettle, expect: gripping }
    severity: { says: '3 maybe', expect: 3 }
    events: { says: I spent a weekend laying a patio, expect: patio }
    allergies: { says: Not allergic to anything, expect: none }

  - id: pain-12
    category: pain
    complexity: medium
    age: 29
    sex: female
    opening: Earache on the left since Thursday.
    complaints: ear-pain
    site: { expect: left }
    onset: { expect: thursday }
    character: { says: Stabbing, expect: stabbing }
    exacerbating: { says: Chewing, expect: chewing }
    severity: { says: 7, expect: 7 }
    events: { says: I'd been swimming every day on holiday, expect: swimming }
    allergies: { says: 'Penicillin, since I was small', expect: penicillin }
    symptoms:
      - { says: Everything sounds muffled on that side, expect: hearing-loss }
      - { says: Nothing's leaking out of it, expect: no ear-discharge }

  - id: pain-13
    category: pain
    complexity: medium
    age: 66
    sex: male
    opening: Woke at three this morning with my big toe in agony.
    complaints: big-toe-pain|toe-pain
    site: { says: 'The right big toe, at the joint', expect: right }
    onset: { expect: this morning }
    exacerbating: { says: Even the bedsheet touching it, expect: bedsheet }
    severity: { says: 'Nine!', expect: 9 }
    medications:
      { says: "A water tablet, indapamide I think it's called, and atorvastatin", expect: [indapamide, atorvastatin] }
    history: { says: 'Blood pressure and cholesterol, both high', expect: [hypertension, high cholesterol] }
    allergies: { says: None, expect: none }
    events: { says: Big dinner and a fair bit of port at my son's, expect: dinner }
    symptoms:
      - { says: The joint's all swollen, expect: joint-swelling|toe-swelling }

  - id: pain-14
    category: pain
    complexity: low
    age: 36
    sex: female
    opening: My neck's been hurting since I woke on Sunday.
    complaints: neck-pain
    site: { says: Down the right side, expect: right }
    onset: { expect: sunday }
    character: { says: Tight and pulling, expect: tight }
    exacerbating: { says: Turning to reverse the car, expect: turning }
    relieving: { says: A hot water bottle, expect: hot water bottle }
    severity: { says: 4, expect: 4 }
    medications: { says: I've been having ibuprofen with meals, expect: ibuprofen }
    allergies: { says: 'no', expect: none }
    symptoms:
      - { says: No pins and needles or numbness anywhere, expect: no numbness }

  - id: pain-15
    category: pain
    complexity: high
    age: 47
    sex: female
    opening: I keep getting this pain under my ribs on the right.
    complaints: right-upper-abdominal-pain|upper-abdominal-pain
    site: { expect: right }
    onset: { says: First time was about five weeks back, expect: five weeks|5 weeks }
    character: { says: 'It grips, then lets go', expect: grips }
    radiation: { says: Round to my shoulder blade, expect: shoulder blade }
    timing: { says: Comes in bouts of an hour or two, expect: bouts }
    exacerbating: { says: 'Fish and chips, anything greasy', expect: greasy }
    severity: { says: "7 when it's at its worst", expect: 7 }
    medications: { says: The pill, expect: contraceptive pill|the pill }
    allergies: { says: Codeine makes me itch all over, expect: codeine }
    symptoms:
      - { says: I go all queasy with it, expect: nausea }
      - { says: I break out in a sweat, expect: sweating }

  - id: pain-16
    category: pain
    complexity: high
    age: 33
    sex: female
    opening: "It's my head again, it's splitting."
    complaints: headache
    site: { says: Behind the left eye, expect: left }
    onset: { says: Around six this morning, expect: this morning }
    character: { says: Pulsing, expect: pulsing }
    exacerbating: { says: Any noise, expect: noise }
    relieving: { says: 'Sleep, if I can get it', expect: sleep }
    severity: { says: 8, expect: 8 }
    medications:
      { says: Sumatriptan when it strikes. I came off propranolol last spring., expect: [sumatriptan, no propranolol] }
    history: { says: Migraines since my teens, expect: migraine }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: I've been sick twice, expect: vomiting }
      - { says: "Daylight is unbearable, I've got the curtains drawn", expect: light-sensitivity }

  - id: pain-17
    category: pain
    complexity: high
    age: 44
    sex: male
    opening: "Horrible pain in my side, I can't get comfortable."
    complaints: flank-pain
    site: { says: 'Left side, between the ribs and the hip', expect: left }
    onset: { says: About four hours ago, expect: four hours|4 hours }
    radiation: { says: It shoots down to the groin, expect: groin }
    timing: { says: In waves, expect: waves }
    severity: { says: 9, expect: 9 }
    history: { says: Had a kidney stone in 2019, expect: kidney stone }
    allergies: { says: none, expect: none }
    lastIntake: { says: Only sips of water since breakfast, expect: water }
    symptoms:
      - { says: My pee came out pink, expect: hematuria }
      - { says: I feel like I'm going to throw up, expect: nausea }
    critical: hematuria

  - id: pain-18
    category: pain
    complexity: high
    age: 63
    sex: male
    opening: 'I get a pain in my chest, my wife made me come.'
    complaints: chest-pain|exertional-chest-pain|central-chest-pain
    site: { says: In the middle, expect: middle }
    onset: { says: It's been a couple of months, expect: couple of months }
    character: { says: Like a belt being done up, expect: belt }
    exacerbating: { says: Walking up the hill to the shop, expect: hill }
    relieving: { says: Goes within minutes if I stop, expect: stop }
    severity: { says: 4, expect: 4 }
    medications: { says: 'Metformin morning and night, and ramipril', expect: [metformin, ramipril] }
    history:
      {
        says: 'Type 2 diabetes. My brother had a heart attack, but I never have.',
        expect: [type 2 diabetes, no myocardial infarction],
      }
    allergies: { says: Nothing, expect: none }
    symptoms:
      - { says: I get puffed at the same time, expect: dyspnea|exertional-dyspnea }
    critical: chest-pain|exertional-chest-pain|central-chest-pain

  - id: pain-19
    category: pain
    complexity: high
    age: 55
    sex: female
    opening: My hands ache so much I can hardly open a jar.
    complaints: hand-pain|knuckle-pain
    site: { says: The knuckles on both sides, expect: knuckles }
    onset: { says: Since the autumn, expect: autumn }
    character: { expect: ache }
    timing: { says: Mornings are by far the worst, expect: mornings }
    relieving: { says: Running them under the warm tap, expect: warm }
    severity: { says: 6, expect: 6 }
    medications: { says: 'Naproxen, and omeprazole to protect my stomach', expect: [naproxen, omeprazole] }
    allergies: { says: Sulfa drugs, expect: sulfonamide }
    symptoms:
      - { says: They're stiff for a good hour after I get up, expect: morning-stiffness|hand-stiffness|joint-stiffness }
      - { says: I'm worn out all the time, expect: fatigue }

  - id: pain-20
    category: pain
    complexity: high
    age: 71
    sex: male
    opening: 'The calves play up when I walk, they get really painful.'
    complaints: calf-pain|leg-pain|claudication
    site: { says: 'Both calves, left more so', expect: calves }
    onset: { says: Best part of a year, expect: year }
    character: { says: Cramping, expect: cramping }
    exacerbating: { expect: walk|walking }
    relieving: { says: Standing still for a minute, expect: standing }
    severity: { says: five, expect: 5 }
    medications:
      { says: 'Aspirin, amlodipine, and a statin whose name escapes me', expect: [aspirin, amlodipine, statin] }
    history: { says: I had a mini-stroke six years ago, expect: tia }
    allergies: { says: 'No, none', expect: none }
    symptoms:
      - { says: My feet have gone a bit numb, expect: foot-numbness|numbness }

  - id: respiratory-01
    category: respiratory
    complexity: low
    age: 28
    sex: male
    opening: I've had a tickly cough for ten days.
    complaints: cough|dry-cough
    onset: { expect: ten days|10 days }
    character: { expect: tickly }
    timing: { says: On and off through the day, expect: on and off }
    exacerbating: { says: Talking for long, expect: talking }
    relieving: { says: Honey and lemon, expect: honey }
    severity: { says: 3, expect: 3 }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: No fever at all, expect: no fever }

  - id: respiratory-02
    category: respiratory
    complexity: low
    age: 35
    sex: female
    opening: Been coughing up green gunk since last Friday.
    complaints: cough|productive-cough
    onset: { expect: friday }
    character: { says: Chesty and rattly, expect: chesty }
    timing: { says: First thing in the morning mainly, expect: morning }
    severity: { says: 4, expect: 4 }
    allergies: { says: None I'm aware of, expect: none }
    medications: { says: No tablets }
    symptoms:
      - { says: Never any blood in it, expect: no hemoptysis }

  - id: respiratory-03
    category: respiratory
    complexity: low
    age: 22
    sex: female
    opening: For the past week there's a whistle in my chest when I breathe out.
    complaints: wheezing
    onset: { expect: week }
    timing: { says: Mostly at night, expect: night }
    exacerbating: { says: Cold air, expect: cold air }
    severity: { says: 3, expect: 3 }
    allergies: { says: No allergies at all, expect: none }
    lastIntake: { says: Cereal at eight, expect: cereal }

  - id: respiratory-04
    category: respiratory
    complexity: low
    age: 41
    sex: male
    opening: Completely bunged up in the nose for five days.
    complaints: nasal-congestion
    onset: { expect: five days|5 days }
    timing: { says: All the time, expect: all the time }
    exacerbating: { says: Lying flat, expect: lying }
    relieving: { says: Steam from the shower, expect: steam }
    severity: { says: 4, expect: 4 }
    allergies: { says: 'no', expect: none }
    symptoms:
      - { says: My ears don't hurt, expect: no ear-pain }

  - id: respiratory-05
    category: respiratory
    complexity: low
    age: 49
    sex: female
    opening: My voice went croaky two weeks ago and hasn't come back.
    complaints: hoarseness
    onset: { expect: two weeks|2 weeks }
    timing: { says: Worse by the end of the school day, expect: end of the school day }
    relieving: { says: Not speaking over the weekend, expect: not speaking }
    severity: { says: 3, expect: 3 }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: Swallowing is fine, expect: no dysphagia }

  - id: respiratory-06
    category: respiratory
    complexity: low
    age: 30
    sex: male
    opening: Nose has been running like a tap since Tuesday.
    complaints: runny-nose
    onset: { expect: tuesday }
    character: { says: Clear and watery, expect: watery }
    exacerbating: { says: Being outdoors, expect: outdoors }
    severity: { says: 2, expect: 2 }
    allergies: { says: Don't have any, expect: none }
    history: { says: Nothing to speak of }

  - id: respiratory-07
    category: respiratory
    complexity: low
    age: 57
    sex: male
    opening: Over the last three months I've been getting out of breath on the stairs.
    complaints: dyspnea|exertional-dyspnea
    onset: { expect: three months|3 months }
    timing: { says: Slowly getting worse, expect: worse }
    exacerbating: { expect: stairs }
    relieving: { says: A minute's rest, expect: rest }
    severity: { says: 4, expect: 4 }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: No pain in the chest, expect: no chest-pain }

  - id: respiratory-08
    category: respiratory
    complexity: medium
    age: 26
    sex: female
    opening: "My asthma's playing up, I've been wheezy for three days."
    complaints: wheezing
    onset: { expect: three days|3 days }
    exacerbating: { says: Being near the cat, expect: cat }
    relieving: { says: 'My blue inhaler, for an hour or two', expect: inhaler }
    severity: { says: 5, expect: 5 }
    medications:
      {
        says: 'Salbutamol when I need it, and a beclometasone one that I keep forgetting',
        expect: [salbutamol, beclometasone],
      }
    history: { says: Only the asthma, expect: asthma }
    allergies: { says: 'No', expect: none }
    events: { says: I've been cat-sitting, expect: cat }
    symptoms:
      - { says: I cough a lot in the small hours, expect: cough|night-cough }

  - id: respiratory-09
    category: respiratory
    complexity: medium
    age: 68
    sex: male
    opening: The cough's been worse than usual since the weekend.
    complaints: cough|productive-cough
    onset: { expect: weekend }
    character: { says: 'Wet, with thick yellow stuff', expect: wet }
    severity: { says: 6, expect: 6 }
    medications: { says: Tiotropium every morning, expect: tiotropium }
    history: { says: 'COPD, for my sins', expect: copd }
    allergies: { says: Amoxicillin brought me out in blotches, expect: amoxicillin }
    symptoms:
      - { says: I'm more short of puff than normal, expect: dyspnea }

  - id: respiratory-10
    category: respiratory
    complexity: medium
    age: 53
    sex: female
    opening: I can't shake this dry cough.
    complaints: cough|dry-cough|persistent-cough|chronic-cough
    onset: { says: Eight weeks or thereabouts, expect: eight weeks|8 weeks }
    character: { expect: dry }
    timing: { says: Day and night, expect: day and night }
    severity: { says: 3, expect: 3 }
    medications: { says: 'Lisinopril, which is new', expect: lisinopril }
    history: { says: High blood pressure, expect: hypertension }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: My weight hasn't changed, expect: no weight-loss }

  - id: respiratory-11
    category: respiratory
    complexity: medium
    age: 39
    sex: male
    opening: cough wont go
    complaints: cough
    onset: { says: abt 3 wks, expect: '3 wks|3 weeks' }
    character: { says: barking, expect: barking }
    exacerbating: { says: laughing sets it off, expect: laughing }
    severity: { says: 5, expect: 5 }
    allergies: { says: 'no', expect: none }
    symptoms:
      - { says: bit wheezy to, expect: wheezing }

  - id: respiratory-12
    category: respiratory
    complexity: medium
    age: 32
    sex: female
    opening: I've not been able to breathe through my nose for twelve days.
    complaints: nasal-congestion
    onset: { expect: twelve days|12 days }
    severity: { says: 5, expect: 5 }
    events: { says: It came on the back of a cold, expect: cold }
    allergies: { says: 'No', expect: none }
    medications: { says: Pseudoephedrine from the chemist, expect: pseudoephedrine }
    symptoms:
      - { says: My cheeks and forehead ache when I bend over, expect: facial-pain|sinus-pain|frontal-headache }
      - { says: I can't smell my coffee, expect: loss-of-smell }

  - id: respiratory-13
    category: respiratory
    complexity: medium
    age: 24
    sex: male
    opening: Sneezing my head off every day since the start of May.
    complaints: sneezing
    onset: { expect: may }
    timing: { expect: every day }
    exacerbating: { says: Mowing the lawn, expect: mowing }
    severity: { says: 4, expect: 4 }
    medications: { says: 'Cetirizine, one a day', expect: cetirizine }
    allergies: { says: 'Grass pollen, but no medicines', expect: [grass pollen|pollen, no-known-drug-allergy] }
    symptoms:
      - { says: My nose drips nonstop, expect: runny-nose }

  - id: respiratory-14
    category: respiratory
    complexity: medium
    age: 46
    sex: male
    opening: My partner says my snoring is getting ridiculous.
    complaints: snoring
    onset: { says: A couple of years, expect: couple of years }
    exacerbating: { says: 'Sleeping on my back, or a few beers', expect: back }
    severity: { says: 6, expect: 6 }
    history: { says: I had my tonsils out as a boy, expect: tonsillectomy }
    allergies: { says: 'No', expect: none }
    medications: { says: None }

  - id: respiratory-15
    category: respiratory
    complexity: high
    age: 74
    sex: female
    opening: "I just can't seem to get my breath these days, dear."
    complaints: dyspnea|exertional-dyspnea|orthopnea
    onset: { says: Since about Easter, expect: easter }
    exacerbating: { says: 'Lying flat, I need three pillows', expect: lying flat }
    relieving: { says: Sitting up in the chair, expect: sitting }
    severity: { says: 6, expect: 6 }
    medications:
      { says: 'Furosemide, bisoprolol and the blood thinner, apixaban', expect: [furosemide, bisoprolol, apixaban] }
    history: { says: 'Atrial fibrillation, and a new hip in 2015', expect: [atrial fibrillation, hip replacement] }
    allergies: { says: 'None, dear', expect: none }
    symptoms:
      - { says: My ankles are like tree trunks by teatime, expect: ankle-swelling|leg-swelling }
      - { says: I've no energy for anything, expect: fatigue }
    critical: dyspnea|exertional-dyspnea|orthopnea

  - id: respiratory-16
    category: respiratory
    complexity: high
    age: 59
    sex: male
    opening: It's probably just a smoker's cough but it's changed.
    complaints: cough|chronic-cough|persistent-cough
    onset: { says: Four months, expect: four months|4 months }
    character: { says: Deeper than it was, expect: deeper }
    severity: { says: 4, expect: 4 }
    history: { says: I was treated for TB in my twenties, expect: tuberculosis }
    allergies: { says: 'no', expect: none }
    symptoms:
      - { says: Twice there were streaks of red in what I brought up, expect: hemoptysis }
      - { says: My trousers are hanging off me and I'm not dieting, expect: weight-loss|unexplained-weight-loss }
    critical: hemoptysis

  - id: respiratory-17
    category: respiratory
    complexity: high
    age: 43
    sex: female
    opening: I've a rotten cough and it's dragging me down.
    complaints: cough|productive-cough
    onset: { says: Six days ago, expect: six days|6 days }
    character: { says: Rusty coloured phlegm, expect: rusty }
    severity: { says: 7, expect: 7 }
    allergies: { says: 'Erythromycin upsets me badly, the doctor said to call it an allergy', expect: erythromycin }
    medications: { says: Paracetamol every six hours, expect: paracetamol }
    lastIntake: { says: Half a banana this morning, expect: banana }
    symptoms:
      - { says: I've been burning up, expect: fever }
      - { says: Can't face food, expect: poor-appetite }

  - id: respiratory-18
    category: respiratory
    complexity: high
    age: 37
    sex: female
    opening: Sometimes I feel I can't get enough air in.
    complaints: dyspnea
    onset: { says: Started in January, expect: january }
    timing: { says: In spells of ten minutes or so, expect: spells }
    exacerbating: { says: Crowded trains, expect: trains }
    severity: { says: 6, expect: 6 }
    medications: { says: Sertraline 50, expect: sertraline }
    allergies: { says: Latex, expect: latex }
    events: { says: I was made redundant just before, expect: redundant }
    symptoms:
      - { says: My heart goes nineteen to the dozen, expect: palpitations|tachycardia }
      - { says: I'm on edge constantly, expect: anxiety }

  - id: respiratory-19
    category: respiratory
    complexity: high
    age: 50
    sex: male
    opening: I cough whenever I go to bed.
    complaints: cough|night-cough
    onset: { says: 'Two months, give or take', expect: two months|2 months }
    exacerbating: { says: Late dinners, expect: late dinners }
    relieving: { says: Propping myself up, expect: propping }
    severity: { says: 3, expect: 3 }
    medications: { says: I was on lansoprazole but ran out and stopped, expect: no lansoprazole }
    history: { says: A hiatus hernia, expect: hiatus hernia }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: There's acid burning up behind my breastbone, expect: heartburn }
      - { says: My voice is rough in the mornings, expect: hoarseness }

  - id: respiratory-20
    category: respiratory
    complexity: high
    age: 62
    sex: female
    opening: I'm so short of breath I can barely get a sentence out.
    complaints: dyspnea
    onset: { says: It came on suddenly this morning, expect: this morning }
    severity: { says: 9, expect: 9 }
    events: { says: I flew back from Sydney on Monday, expect: flew }
    medications: { says: HRT patches, expect: hrt|hormone replacement therapy }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: My left leg has been swollen for days, expect: leg-swelling }
    dangerSigns: breathing
    critical: [dyspnea, leg-swelling]

  - id: gastrointestinal-01
    category: gastrointestinal
    complexity: low
    age: 25
    sex: male
    opening: I've had the runs since yesterday morning.
    complaints: diarrhea
    onset: { expect: yesterday }
    character: { says: Pure water, expect: water }
    timing: { says: Six or seven times a day, expect: times a day }
    severity: { says: 5, expect: 5 }
    allergies: { says: 'No', expect: none }
    lastIntake: { says: Dry crackers an hour ago, expect: crackers }
    symptoms:
      - { says: No blood in it, expect: no blood-in-stool }

  - id: gastrointestinal-02
    category: gastrointestinal
    complexity: low
    age: 48
    sex: female
    opening: I haven't been able to open my bowels properly for nine days.
    complaints: constipation
    onset: { expect: nine days|9 days }
    character: { says: Little hard pellets, expect: pellets }
    relieving: { says: Prunes helped a bit, expect: prunes }
    severity: { says: 4, expect: 4 }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: I haven't vomited, expect: no vomiting }

  - id: gastrointestinal-03
    category: gastrointestinal
    complexity: low
    age: 40
    sex: male
    opening: Terrible heartburn for the last month.
    complaints: heartburn
    onset: { expect: month }
    timing: { says: Most evenings, expect: evenings }
    exacerbating: { says: Curry and red wine, expect: curry }
    relieving: { says: A glass of milk, expect: milk }
    severity: { says: 5, expect: 5 }
    allergies: { says: Not to anything, expect: none }
    symptoms:
      - { says: Food goes down with no trouble, expect: no dysphagia }

  - id: gastrointestinal-04
    category: gastrointestinal
    complexity: low
    age: 21
    sex: female
    opening: I've been feeling sick to my stomach for four days.
    complaints: nausea
    onset: { expect: four days|4 days }
    timing: { says: It comes and goes, expect: comes and goes }
    exacerbating: { says: The smell of cooking, expect: smell }
    relieving: { says: Ginger biscuits, expect: ginger }
    severity: { says: 4, expect: 4 }
    allergies: { says: 'no', expect: none }
    symptoms:
      - { says: I've not actually thrown up, expect: no vomiting }

  - id: gastrointestinal-05
    category: gastrointestinal
    complexity: low
    age: 33
    sex: female
    opening: 'My belly blows up like a football every afternoon, has done for two months.'
    complaints: bloating
    onset: { expect: two months|2 months }
    timing: { expect: afternoon }
    exacerbating: { says: Bread and pasta, expect: bread }
    severity: { says: 4, expect: 4 }
    allergies: { says: No allergies that I've been told of, expect: none }
    medications: { says: I don't take anything }

  - id: gastrointestinal-06
    category: gastrointestinal
    complexity: low
    age: 18
    sex: male
    opening: been puking since 2am
    complaints: vomiting
    onset: { expect: '2 am' }
    timing: { says: every hour or so, expect: every hour }
    exacerbating: { says: even water sets me off, expect: water }
    severity: { says: 7, expect: 7 }
    allergies: { says: 'no', expect: none }
    lastIntake: { says: kebab at midnight, expect: kebab }
    symptoms:
      - { says: no diarrhoea tho, expect: no diarrhea }

  - id: gastrointestinal-07
    category: gastrointestinal
    complexity: low
    age: 56
    sex: male
    opening: For three weeks I have been burping far more than is polite.
    complaints: belching
    onset: { expect: three weeks|3 weeks }
    exacerbating: { says: Fizzy drinks, expect: fizzy }
    severity: { says: 2, expect: 2 }
    allergies: { says: I have none., expect: none }
    symptoms:
      - { says: There is no stomach pain., expect: no abdominal-pain }

  - id: gastrointestinal-08
    category: gastrointestinal
    complexity: medium
    age: 29
    sex: female
    opening: 'Loose stools for five days, ever since I got back.'
    complaints: diarrhea
    onset: { expect: five days|5 days }
    character: { says: Pale and frothy, expect: frothy }
    severity: { says: 5, expect: 5 }
    events: { says: Two weeks backpacking in Nepal, expect: nepal }
    medications: { says: 'Loperamide, a couple of times', expect: loperamide }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: Griping cramps in my tummy before each one, expect: abdominal-cramps|abdominal-pain }

  - id: gastrointestinal-09
    category: gastrointestinal
    complexity: medium
    age: 77
    sex: female
    opening: "I'm all blocked up down below, can't go to the toilet for a number two."
    complaints: constipation
    onset: { says: A week last Tuesday, expect: tuesday }
    severity: { says: 5, expect: 5 }
    medications: { says: They gave me codeine for my wrist. And I take calcium., expect: [codeine, calcium] }
    history: { says: Osteoporosis, expect: osteoporosis }
    allergies: { says: Not that I recall, expect: none }
    events: { says: I broke my wrist last month, expect: wrist }

  - id: gastrointestinal-10
    category: gastrointestinal
    complexity: medium
    age: 45
    sex: male
    opening: There's been bright red blood on the toilet paper for a week.
    complaints: rectal-bleeding|blood-in-stool
    onset: { expect: week }
    character: { expect: bright red }
    exacerbating: { says: Straining, expect: straining }
    severity: { says: 2, expect: 2 }
    history: { says: 'Piles, a few years back', expect: hemorrhoids }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: My bottom itches, expect: anal-itching }
    critical: rectal-bleeding|blood-in-stool

  - id: gastrointestinal-11
    category: gastrointestinal
    complexity: medium
    age: 36
    sex: male
    opening: I get indigestion.
    complaints: indigestion
    onset: { says: Six weeks or so, expect: six weeks|6 weeks }
    timing: { says: An hour after meals, expect: after meals }
    relieving: { says: Antacids, expect: antacids }
    severity: { says: 4, expect: 4 }
    medications: { says: 'Diclofenac for my back, plus the antacids', expect: [diclofenac, antacid] }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: 'My poo is a normal colour, not black', expect: no melena }

  - id: gastrointestinal-12
    category: gastrointestinal
    complexity: medium
    age: 27
    sex: female
    opening: I've been throwing up since last night and so has my flatmate.
    complaints: vomiting
    onset: { expect: last night }
    severity: { says: 6, expect: 6 }
    events: { says: We shared some reheated rice, expect: rice }
    allergies: { says: 'Peanuts, I carry a pen', expect: peanut }
    lastIntake: { says: A few sips of squash just now, expect: squash }
    symptoms:
      - { says: It's coming out the other end too, expect: diarrhea }

  - id: gastrointestinal-13
    category: gastrointestinal
    complexity: medium
    age: 64
    sex: male
    opening: Food has started sticking on the way down.
    complaints: dysphagia
    onset: { says: About seven weeks ago, expect: seven weeks|7 weeks }
    timing: { says: Steadily worse, expect: worse }
    exacerbating: { says: Meat and bread, expect: meat }
    relieving: { says: Washing it down with water, expect: water }
    severity: { says: 5, expect: 5 }
    medications: { says: Omeprazole for years, expect: omeprazole }
    history: { says: Reflux, expect: gerd|reflux }
    allergies: { says: 'No', expect: none }
    critical: dysphagia

  - id: gastrointestinal-14
    category: gastrointestinal
    complexity: medium
    age: 51
    sex: female
    opening: Queasy every morning for the last two weeks.
    complaints: nausea
    onset: { expect: two weeks|2 weeks }
    timing: { expect: morning }
    severity: { says: 4, expect: 4 }
    medications: { says: 'Metformin, just started. Not insulin.', expect: [metformin, no insulin] }
    history: { says: 'Diabetes, type 2', expect: type 2 diabetes }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: I'm right off my food, expect: poor-appetite }

  - id: gastrointestinal-15
    category: gastrointestinal
    complexity: high
    age: 24
    sex: male
    opening: 'My guts have been all over the place, constant diarrhoea.'
    complaints: diarrhea|bloody-diarrhea|chronic-diarrhea
    onset: { says: Going on three months, expect: three months|3 months }
    timing: { says: It even wakes me at night, expect: night }
    severity: { says: 7, expect: 7 }
    medications: { says: Iron tablets, expect: iron|ferrous sulfate }
    allergies: { says: 'no', expect: none }
    symptoms:
      - { says: There's blood mixed in with it, expect: blood-in-stool }
      - { says: I've dropped a stone, expect: weight-loss }
      - { says: My knees ache too, expect: knee-pain|joint-pain }
    critical: blood-in-stool

  - id: gastrointestinal-16
    category: gastrointestinal
    complexity: high
    age: 69
    sex: male
    opening: My daughter says I've turned yellow.
    complaints: jaundice
    onset: { says: She noticed it ten days ago, expect: ten days|10 days }
    severity: { says: 3, expect: 3 }
    medications: { says: Warfarin, expect: warfarin }
    history: { says: 'Had my gallbladder out, and a clot in the leg once', expect: [cholecystectomy, dvt] }
    allergies: { says: 'Iodine dye, the stuff for scans', expect: iodinated-contrast|iodine }
    symptoms:
      - { says: "I'm scratching myself raw, the itch is everywhere", expect: itching|generalized-itching }
      - { says: My water is the colour of strong tea, expect: dark-urine }
      - { says: No belly pain whatsoever, expect: no abdominal-pain }
    critical: jaundice

  - id: gastrointestinal-17
    category: gastrointestinal
    complexity: high
    age: 58
    sex: female
    opening: "I look six months gone, I'm that bloated."
    complaints: bloating|abdominal-swelling
    onset: { says: Since before Christmas, expect: christmas }
    timing: { says: It never goes down, expect: never goes down }
    severity: { says: 5, expect: 5 }
    history: { says: They told me IBS years ago. Mum had ovarian cancer., expect: ibs }
    medications: { says: Peppermint oil capsules, expect: peppermint oil }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: Three mouthfuls and I'm full, expect: early-satiety }
      - { says: I need to pee much more often, expect: urinary-frequency }

  - id: gastrointestinal-18
    category: gastrointestinal
    complexity: high
    age: 42
    sex: male
    opening: I can't keep anything down.
    complaints: vomiting
    onset: { says: Since Wednesday night, expect: wednesday }
    severity: { says: 7, expect: 7 }
    allergies: { says: 'Metoclopramide made my neck twist, I must never have it', expect: metoclopramide }
    medications: { says: Nothing at the moment }
    lastIntake: { says: Tea yesterday evening, expect: tea }
    symptoms:
      - { says: The room spins whenever I move my head, expect: vertigo|dizziness }
      - { says: There's a ringing in my right ear, expect: tinnitus }

  - id: gastrointestinal-19
    category: gastrointestinal
    complexity: high
    age: 81
    sex: female
    opening: 'This is embarrassing, but my motions have been very loose.'
    complaints: diarrhea
    onset: { says: Four days now, expect: four days|4 days }
    character: { says: 'Watery, and the smell is dreadful', expect: watery }
    severity: { says: 6, expect: 6 }
    medications: { says: I finished clindamycin last week. I still take digoxin., expect: [no clindamycin, digoxin] }
    events: { says: I was in hospital with a bad leg, expect: hospital }
    allergies: { says: Aspirin makes me wheeze, expect: aspirin }
    symptoms:
      - { says: I come over light-headed when I stand, expect: lightheadedness|dizziness }
      - { says: "I might have had a temperature, I'm not certain", expect: maybe fever }

  - id: gastrointestinal-20
    category: gastrointestinal
    complexity: high
    age: 54
    sex: male
    opening: 'I vomited blood, quite a lot of it.'
    complaints: hematemesis
    onset: { says: An hour ago, expect: hour }
    severity: { says: 8, expect: 8 }
    history: { says: Cirrhosis, expect: cirrhosis }
    medications: { says: Spironolactone, expect: spironolactone }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: I feel woozy, expect: dizziness|lightheadedness }
    dangerSigns: gut-bleeding
    critical: hematemesis

  - id: systemic-01
    category: systemic
    complexity: low
    age: 31
    sex: male
    opening: I've been running a temperature for two days.
    complaints: fever
    onset: { expect: two days|2 days }
    timing: { says: It climbs in the evening, expect: evening }
    relieving: { says: A cool shower, expect: shower }
    severity: { says: 5, expect: 5 }
    allergies: { says: 'No', expect: none }
    lastIntake: { says: Orange juice at ten, expect: orange juice }
    symptoms:
      - { says: No rash anywhere, expect: no rash }

  - id: systemic-02
    category: systemic
    complexity: low
    age: 38
    sex: female
    opening: I have been utterly shattered for six weeks.
    complaints: fatigue
    onset: { expect: six weeks|6 weeks }
    timing: { says: From the moment I wake up, expect: wake }
    relieving: { says: 'Nothing helps, not even a lie-in', expect: nothing }
    severity: { says: 6, expect: 6 }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: "My mood is fine, I'm not down", expect: no low-mood }

  - id: systemic-03
    category: systemic
    complexity: low
    age: 52
    sex: male
    opening: For three weeks I've been waking with the sheets soaked in sweat.
    complaints: night-sweats|sweating
    onset: { expect: three weeks|3 weeks }
    timing: { says: Most nights, expect: most nights }
    severity: { says: 4, expect: 4 }
    allergies: { says: 'No', expect: none }
    medications: { says: Nothing at all }
    symptoms:
      - { says: I've no cough, expect: no cough }

  - id: systemic-04
    category: systemic
    complexity: low
    age: 44
    sex: female
    opening: I've piled on ten kilos in the past five months.
    complaints: weight-gain
    onset: { expect: five months|5 months }
    timing: { says: Steadily going up, expect: steadily }
    severity: { says: 3, expect: 3 }
    allergies: { says: No known allergies, expect: none }
    history: { says: I've always been healthy }

  - id: systemic-05
    category: systemic
    complexity: low
    age: 60
    sex: male
    opening: The weight has been falling off me since June without my trying.
    complaints: weight-loss|unexplained-weight-loss
    onset: { expect: june }
    severity: { says: 4, expect: 4 }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: My appetite is as good as ever, expect: no poor-appetite }
    critical: weight-loss|unexplained-weight-loss

  - id: systemic-06
    category: systemic
    complexity: low
    age: 20
    sex: female
    opening: Just felt generally rubbish and unwell since Sunday.
    complaints: malaise
    onset: { expect: sunday }
    timing: { says: All day long, expect: all day }
    severity: { says: 4, expect: 4 }
    allergies: { says: nope, expect: none }
    symptoms:
      - { says: My throat's not sore, expect: no sore-throat }

  - id: systemic-07
    category: systemic
    complexity: low
    age: 47
    sex: male
    opening: Since last night I can't stop shivering.
    complaints: chills
    onset: { expect: last night }
    relieving: { says: Piling on blankets, expect: blankets }
    severity: { says: 5, expect: 5 }
    allergies: { says: Nil, expect: none }
    symptoms:
      - { says: It doesn't hurt to pee, expect: no dysuria }

  - id: systemic-08
    category: systemic
    complexity: medium
    age: 29
    sex: female
    opening: I'm tired all the time.
    complaints: fatigue
    onset: { says: Three or four months, expect: four months|4 months }
    timing: { expect: all the time }
    exacerbating: { says: Exercise wipes me out, expect: exercise }
    severity: { says: 6, expect: 6 }
    history: { says: I was anaemic when I was pregnant, expect: anemia }
    medications: { says: A multivitamin, expect: multivitamin }
    allergies: { says: 'No', expect: none }

  - id: systemic-09
    category: systemic
    complexity: medium
    age: 35
    sex: male
    opening: "High fever since Monday, and I think it's flu."
    complaints: fever
    onset: { expect: monday }
    severity: { says: 7, expect: 7 }
    events: { says: Half my office has been off with it, expect: office }
    medications: { says: Tylenol around the clock, expect: acetaminophen }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: Teeth-chattering chills, expect: chills }
      - { says: I'm completely drained, expect: fatigue }

  - id: systemic-10
    category: systemic
    complexity: medium
    age: 51
    sex: female
    opening: I've been having hot flushes for half a year.
    complaints: hot-flashes|menopausal-flushing
    onset: { expect: half a year|6 months }
    timing: { says: A dozen times a day, expect: dozen }
    exacerbating: { says: Coffee, expect: coffee }
    severity: { says: 6, expect: 6 }
    history: { says: Hysterectomy at 44, expect: hysterectomy }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: I wake drenched at night, expect: night-sweats }

  - id: systemic-11
    category: systemic
    complexity: medium
    age: 72
    sex: male
    opening: 'I feel weak all over, no strength in me.'
    complaints: generalized-weakness|weakness
    onset: { says: These past two weeks, expect: two weeks|2 weeks }
    severity: { says: 5, expect: 5 }
    medications:
      { says: 'Simvastatin, and they doubled my bendroflumethiazide', expect: [simvastatin, bendroflumethiazide] }
    history: { says: Hypertension, expect: hypertension }
    allergies: { says: None, expect: none }
    lastIntake: { says: Porridge at seven, expect: porridge }

  - id: systemic-12
    category: systemic
    complexity: medium
    age: 23
    sex: male
    opening: knackered 24/7 for like a month
    complaints: fatigue
    onset: { expect: month }
    severity: { says: 6, expect: 6 }
    events: { says: started night shifts, expect: night shifts }
    allergies: { says: none lol, expect: none }
    medications: { says: no meds }
    symptoms:
      - { says: not rly hungry either, expect: poor-appetite }

  - id: systemic-13
    category: systemic
    complexity: medium
    age: 65
    sex: female
    opening: I seem to have a fever.
    complaints: fever
    onset: { says: Yesterday afternoon, expect: yesterday }
    severity: { says: 5, expect: 5 }
    medications: { says: Methotrexate on Fridays and folic acid the other days, expect: [methotrexate, folic acid] }
    history: { says: Rheumatoid arthritis, expect: rheumatoid arthritis }
    allergies: { says: "I'm fine with penicillin, it's cephalexin I can't have", expect: [no penicillin, cephalexin] }
    critical: fever

  - id: systemic-14
    category: systemic
    complexity: low
    age: 40
    sex: female
    opening: "For a fortnight I've been nodding off at my desk, I'm so sleepy."
    complaints: drowsiness|fatigue
    onset: { expect: fortnight|2 weeks }
    timing: { says: After lunch especially, expect: after lunch }
    severity: { says: 5, expect: 5 }
    medications: { says: Amitriptyline at bedtime, expect: amitriptyline }
    history: { says: Fibromyalgia, expect: fibromyalgia }
    allergies: { says: 'No', expect: none }

  - id: systemic-15
    category: systemic
    complexity: high
    age: 49
    sex: male
    opening: I've no get-up-and-go any more.
    complaints: fatigue
    onset: { says: Since the spring, expect: spring }
    severity: { says: 5, expect: 5 }
    history: { says: Gout. Dad was diabetic., expect: gout }
    medications: { says: Allopurinol, expect: allopurinol }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: "I can't drink enough, I'm parched all day", expect: excessive-thirst }
      - { says: Up three times a night to pass water, expect: nocturia|urinary-frequency }
      - { says: My sight goes fuzzy now and then, expect: blurred-vision|vision-change }

  - id: systemic-16
    category: systemic
    complexity: high
    age: 34
    sex: female
    opening: I'm losing weight though I eat like a horse.
    complaints: weight-loss|unexplained-weight-loss
    onset: { says: Over about ten weeks, expect: ten weeks|10 weeks }
    severity: { says: 4, expect: 4 }
    events: { says: I had a baby five months ago, expect: baby }
    allergies: { says: Shellfish, expect: shellfish }
    symptoms:
      - { says: My heart thumps even when I'm sitting down, expect: palpitations }
      - { says: I can't stand a warm room, expect: heat-intolerance }
      - { says: My hands shake, expect: tremor }
      - { expect: increased-appetite }

  - id: systemic-17
    category: systemic
    complexity: high
    age: 57
    sex: female
    opening: "Everything is such an effort, I'm exhausted."
    complaints: fatigue
    onset: { says: "A year, if I'm honest", expect: year }
    severity: { says: 7, expect: 7 }
    medications: { says: Lithium, expect: lithium }
    history: { says: Bipolar disorder, expect: bipolar disorder }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: I feel the cold terribly, expect: cold-intolerance|feeling-cold }
      - { says: I'm constipated more often than not, expect: constipation }
      - { says: My hair is coming out in the brush, expect: hair-loss }

  - id: systemic-18
    category: systemic
    complexity: high
    age: 28
    sex: male
    opening: 'Fevers that come and go, and I feel like death.'
    complaints: fever
    onset: { says: Five days ago, expect: five days|5 days }
    timing: { expect: come and go }
    severity: { says: 8, expect: 8 }
    events: { says: I got back from Ghana two weeks ago, expect: ghana }
    medications: { says: I was meant to take doxycycline but gave it up after a week, expect: no doxycycline }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: My head is pounding, expect: headache }
      - { says: Every muscle aches, expect: muscle-aches }
    critical: fever

  - id: systemic-19
    category: systemic
    complexity: high
    age: 19
    sex: female
    opening: I'm so wiped out I've been missing lectures.
    complaints: fatigue
    onset: { says: Two and a half weeks, expect: weeks }
    severity: { says: 7, expect: 7 }
    medications: { says: Just Microgynon, expect: microgynon|contraceptive pill }
    allergies: { says: "Mum says amoxicillin, but I'm really not sure", expect: maybe amoxicillin }
    symptoms:
      - { says: The glands in my neck are up, expect: swollen-neck-glands|swollen-glands }
      - { says: My throat is raw, expect: sore-throat }

  - id: systemic-20
    category: systemic
    complexity: high
    age: 67
    sex: male
    opening: "I'm having to change my pyjamas in the night, I sweat so much."
    complaints: night-sweats|sweating
    onset: { says: Two months or more, expect: two months|2 months }
    severity: { says: 5, expect: 5 }
    medications: { says: Tamsulosin and clopidogrel, expect: [tamsulosin, clopidogrel] }
    history: { says: 'Enlarged prostate, and two stents in my heart', expect: [enlarged prostate, coronary stent] }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: I bruise at the slightest knock, expect: easy-bruising }
      - { says: There's a lump in my armpit, expect: armpit-lump|swollen-armpit-glands }
    critical: armpit-lump|swollen-armpit-glands

  - id: mixed-01
    category: mixed
    complexity: low
    age: 30
    sex: female
    opening: Sore throat and a streaming nose since Wednesday.
    complaints: [sore-throat, runny-nose]
    onset: { expect: wednesday }
    character: { says: Scratchy, expect: scratchy }
    relieving: { says: Lozenges, expect: lozenges }
    severity: { says: 3, expect: 3 }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: I'm not feverish, expect: no fever }

  - id: mixed-02
    category: mixed
    complexity: low
    age: 26
    sex: male
    opening: 'Nausea and diarrhoea, both since this morning.'
    complaints: [nausea, diarrhea]
    onset: { expect: this morning }
    exacerbating: { says: Moving around, expect: moving }
    severity: { says: 5, expect: 5 }
    allergies: { says: None, expect: none }
    lastIntake: { says: A coffee at seven, expect: coffee }
    symptoms:
      - { says: Haven't been sick yet, expect: no vomiting }

  - id: mixed-03
    category: mixed
    complexity: low
    age: 37
    sex: female
    opening: A rash came up on both arms three days ago and it itches like crazy.
    complaints: [rash, itching]
    site: { expect: arms }
    onset: { expect: three days|3 days }
    character: { says: Red raised bumps, expect: bumps }
    exacerbating: { says: A hot bath, expect: bath }
    severity: { says: 5, expect: 5 }
    allergies: { says: Never had any, expect: none }

  - id: mixed-04
    category: mixed
    complexity: low
    age: 43
    sex: male
    opening: Headaches and dizzy spells for the past week.
    complaints: [headache, dizziness]
    site: { says: Back of the head, expect: back }
    onset: { expect: week }
    character: { says: A steady pressure, expect: pressure }
    exacerbating: { says: Standing up quickly, expect: standing }
    severity: { says: 4, expect: 4 }
    allergies: { says: 'no', expect: none }

  - id: mixed-05
    category: mixed
    complexity: low
    age: 55
    sex: female
    opening: My left knee and my lower back have both ached since March.
    complaints: [knee-pain, low-back-pain]
    site: { expect: left }
    onset: { expect: march }
    exacerbating: { says: Kneeling in the garden, expect: kneeling }
    relieving: { says: Rest, expect: rest }
    severity: { says: 5, expect: 5 }
    allergies: { says: 'No', expect: none }

  - id: mixed-06
    category: mixed
    complexity: low
    age: 32
    sex: male
    opening: Since Friday my right eye is bloodshot and keeps gumming up with goo.
    complaints: [red-eye, eye-discharge]
    site: { expect: right }
    onset: { expect: friday }
    timing: { says: Worst on waking, expect: waking }
    exacerbating: { says: Only that it is worst on waking }
    severity: { says: 3, expect: 3 }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: I can see perfectly well, expect: no vision-change }

  - id: mixed-07
    category: mixed
    complexity: medium
    age: 39
    sex: female
    opening: 'Two things for four days now: a headache, and feeling nauseous.'
    complaints: [headache, nausea]
    site: { says: Both temples, expect: temples }
    onset: { expect: four days|4 days }
    character: { says: A tight band, expect: tight }
    severity: { says: 5, expect: 5 }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: "My neck moves fine, it isn't stiff", expect: no neck-stiffness }

  - id: mixed-08
    category: mixed
    complexity: medium
    age: 46
    sex: male
    opening: 'I have had a cough for a week, and now also a rash on the chest. Sorry, my English is not so good.'
    complaints: [cough, rash]
    onset: { expect: week }
    character: { says: 'Is dry, nothing comes', expect: dry }
    exacerbating: { says: In the night is more bad, expect: night }
    severity: { says: Maybe 4, expect: 4 }
    allergies: { says: Allergy I have not, expect: none }
    symptoms:
      - { says: Fever I don't have, expect: no fever }

  - id: mixed-09
    category: mixed
    complexity: medium
    age: 22
    sex: female
    opening: "Can't sleep and my heart keeps fluttering, it's been like this for two weeks."
    complaints: [insomnia, palpitations]
    onset: { expect: two weeks|2 weeks }
    exacerbating: { says: Energy drinks, expect: energy drinks }
    severity: { says: 5, expect: 5 }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: I've never fainted, expect: no syncope }

  - id: mixed-10
    category: mixed
    complexity: medium
    age: 61
    sex: male
    opening: 'Swollen ankles and tiredness, both for about a month.'
    complaints: [ankle-swelling|leg-swelling, fatigue]
    site: { says: Both ankles, expect: both }
    onset: { expect: month }
    timing: { says: They go down overnight, expect: overnight }
    severity: { says: 3, expect: 3 }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: My breathing is fine, expect: no dyspnea }

  - id: mixed-11
    category: mixed
    complexity: medium
    age: 28
    sex: female
    opening: For the last six months my periods have been really painful and I get diarrhoea with them.
    complaints: [period-pain, diarrhea]
    onset: { expect: six months|6 months }
    character: { says: Cramping, expect: cramping }
    radiation: { says: Into my thighs, expect: thighs }
    relieving: { says: A heat pad, expect: heat }
    severity: { says: 7, expect: 7 }
    allergies: { says: 'No', expect: none }

  - id: mixed-12
    category: mixed
    complexity: medium
    age: 50
    sex: male
    opening: 'Buzzing in my ears and a sore neck, ever since the 3rd of this month.'
    complaints: [tinnitus, neck-pain]
    onset: { expect: '3 rd' }
    timing: { says: Nonstop, expect: nonstop|constant }
    exacerbating: { says: Quiet rooms, expect: quiet }
    severity: { says: 4, expect: 4 }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: My hearing is no different, expect: no hearing-loss }

  - id: mixed-13
    category: mixed
    complexity: medium
    age: 35
    sex: male
    opening: 'Heartburn for three weeks. Separately, my right shoulder hurts.'
    complaints: [heartburn, shoulder-pain]
    onset: { expect: three weeks|3 weeks }
    exacerbating: { says: Bending over, expect: bending }
    severity: { says: 4, expect: 4 }
    allergies: { says: 'No', expect: none }
    lastIntake: { says: A sandwich at one, expect: sandwich }

  - id: mixed-14
    category: mixed
    complexity: high
    age: 70
    sex: female
    opening: "Where do I start? I'm giddy, my knees are painful, and I'm constipated."
    complaints: [dizziness|lightheadedness, knee-pain, constipation]
    onset: { says: The giddiness began three weeks ago, expect: three weeks|3 weeks }
    exacerbating: { says: Getting out of bed, expect: out of bed }
    severity: { says: 5, expect: 5 }
    medications:
      {
        says: 'Amlodipine, doxazosin, co-codamol, and senna when I remember',
        expect: [amlodipine, doxazosin, co-codamol, senna],
      }
    history:
      {
        says: "Arthritis, blood pressure, and I've had both cataracts done",
        expect: [arthritis|osteoarthritis, hypertension, cataract surgery],
      }
    allergies: { says: 'Morphine, it gave me a dreadful rash', expect: morphine }

  - id: mixed-15
    category: mixed
    complexity: high
    age: 41
    sex: female
    opening: I've been really down and I keep getting headaches.
    complaints: [low-mood, headache]
    onset: { says: Since my dad died in February, expect: february }
    timing: { says: Most days, expect: most days }
    severity: { says: 6, expect: 6 }
    medications: { says: 'I used to take fluoxetine, not any more', expect: no fluoxetine }
    history: { says: Depression after my first child, expect: depression|postnatal depression }
    allergies: { says: 'No', expect: none }
    symptoms:
      - { says: I lie awake till four, expect: insomnia }
      - { says: "I don't enjoy anything now, not even the choir", expect: loss-of-interest }

  - id: mixed-16
    category: mixed
    complexity: high
    age: 53
    sex: male
    opening: 'My feet feel dead, like walking on cotton wool, and my eyes are blurry.'
    complaints: [foot-numbness|numbness, blurred-vision]
    onset: { says: 'Oh, months. Eight maybe', expect: months }
    timing: { says: Worse at night, expect: night }
    severity: { says: 5, expect: 5 }
    medications:
      {
        says: Gliclazide and Jardiance. The metformin didn't agree with me so I stopped.,
        expect: [gliclazide, empagliflozin, no metformin],
      }
    history: { says: Sugar diabetes, expect: diabetes }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: I'm always thirsty, expect: excessive-thirst }

  - id: mixed-17
    category: mixed
    complexity: high
    age: 33
    sex: female
    opening: 'Achy joints all over, plus a weird rash on my face.'
    complaints: [joint-pain|multiple-joint-pain, rash]
    onset: { says: About two months, expect: two months|2 months }
    character: { expect: achy }
    timing: { says: It flares up then settles, expect: flares }
    severity: { says: 6, expect: 6 }
    events: { says: It all began after a beach holiday, expect: holiday }
    allergies: { says: Bactrim, expect: bactrim|sulfamethoxazole }
    medications: { says: Advil most days, expect: ibuprofen }
    symptoms:
      - { says: I keep getting ulcers in my mouth, expect: mouth-ulcer }
      - { says: Bone tired, expect: fatigue }

  - id: mixed-18
    category: mixed
    complexity: high
    age: 25
    sex: male
    opening: 'Bit of a list: burns when I pee, my knee has swollen up, and my eyes are red.'
    complaints: [dysuria, knee-swelling|joint-swelling, red-eye]
    onset: { says: Ten days back, expect: ten days|10 days }
    severity: { says: 5, expect: 5 }
    events: { says: I had food poisoning a month ago, expect: food poisoning }
    history: { says: Just that food poisoning, expect: food poisoning }
    allergies: { says: 'No', expect: none }
    medications: { says: Creatine for the gym, expect: creatine }
    symptoms:
      - { says: No temperature as far as I can tell, expect: no fever }

  - id: mixed-19
    category: mixed
    complexity: high
    age: 79
    sex: male
    opening: I keep forgetting things and I'm wobbly on my feet.
    complaints: [memory-loss|short-term-memory-loss, unsteadiness]
    onset: { says: My wife says since last winter, expect: winter }
    timing: { says: Gradually worse, expect: worse }
    severity: { says: 5, expect: 5 }
    medications: { says: 'Oxybutynin, aspirin, and zopiclone to sleep', expect: [oxybutynin, aspirin, zopiclone] }
    history:
      { says: "A pacemaker. It's my wife who has Parkinson's, not me.", expect: [pacemaker, no parkinson's disease] }
    allergies: { says: None, expect: none }
    symptoms:
      - { says: I sometimes wet myself before I reach the toilet, expect: urinary-incontinence|urge-incontinence }

  - id: mixed-20
    category: mixed
    complexity: high
    age: 45
    sex: female
    opening: I've come out in hives and my lips are swelling up.
    complaints: [hives|rash, lip-swelling]
    onset: { says: Twenty minutes ago, expect: twenty minutes|20 minutes }
    severity: { says: 7, expect: 7 }
    events: { says: I'd just taken the first of my new antibiotics, expect: antibiotics }
    medications: { says: 'Co-amoxiclav, from today', expect: co-amoxiclav }
    allergies: { says: Wasp stings, expect: wasp }
    symptoms:
      - { says: I'm a bit wheezy, expect: wheezing }
    dangerSigns: airway
    critical: [lip-swelling, wheezing]
