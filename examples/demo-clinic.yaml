# The demo clinic. Everyone in it is made up. At first start each patient's answers go through the real interview.
# `answers` is by linkId; any other question gets "No". `minutesAgo` is when they answered, and `leavesAfter` the
# number of messages after which they stop. A patient with no `id` is a walk-in.

patients:
  - id: demo-okafor
    name: [Grace, Okafor]
    gender: female
    birthDate: '1958-03-14'
    recordNumber: '204117'
    phone: 555 0114
    minutesAgo: 24
    opening: I've had a burning pain in my upper stomach for three weeks, and I feel sick in the mornings. No vomiting.
    answers:
      socrates.site: Just under the breastbone, in the middle
      socrates.character: Burning and gnawing
      socrates.radiation: No, it stays there
      socrates.associations: I've gone off my food a bit
      socrates.timing: It comes and goes
      socrates.exacerbating: Coffee and lying down
      socrates.relieving: Milk
      socrates.severity: About 5
      sample.events: Nothing that I can think of
      sample.allergies: No allergies
      sample.medications: Naproxen 500mg twice a day for my knees, and amlodipine 5mg. I stopped the omeprazole in June.
      sample.history: Osteoarthritis and high blood pressure. I had my gallbladder out in 2009.
      sample.family: My father had stomach cancer
      sample.last-intake: Tea and toast at 8
      alcohol: A glass of wine at the weekend
    # She says that she has no allergies, so the review shows a conflict with this one.
    allergiesOnFile: [penicillin]

  - id: demo-lindqvist
    name: [Tomas, Lindqvist]
    gender: male
    birthDate: '1964-11-02'
    recordNumber: '198302'
    phone: 555 0163
    minutesAgo: 2
    opening: There's a heavy pressure in my chest since this morning and it goes down my left arm. I'm sweating a lot.

  - id: demo-haddad
    name: [Samir, Haddad]
    gender: male
    birthDate: '1991-07-23'
    recordNumber: '231560'
    phone: 555 0128
    minutesAgo: 11
    vitalSigns:
      { temperature: 38.1, pulse: 92, respiratoryRate: 18, systolic: 124, diastolic: 78, oxygenSaturation: 96 }
    taken: true
    opening: Bad cough for 6 days with green phlegm, and I had a temperature of 38.4 last night. No chest pain.
    answers:
      socrates.character: Chesty and rattling
      socrates.associations: Just tired
      socrates.timing: Worse at night
      socrates.exacerbating: Cold air
      socrates.relieving: Hot drinks
      socrates.severity: '6'
      sample.events: My daughter had a cold last week
      sample.allergies: Amoxicillin, it gives me hives
      sample.medications: Ventolin when I need it
      sample.history: Asthma
      sample.family: My mother has type 2 diabetes
      smoking: I gave up two years ago

  - id: demo-tanaka
    name: [Mei, Tanaka]
    gender: female
    birthDate: '1985-01-30'
    recordNumber: '217845'
    phone: 555 0177
    minutesAgo: 95
    opening: My right ankle hurts. I twisted it playing tennis two days ago and it's swollen.
    answers:
      socrates.character: Throbbing
      socrates.radiation: 'No'
      socrates.associations: Some bruising
      socrates.timing: All the time
      socrates.exacerbating: Walking on it
      socrates.relieving: Ice and rest
      socrates.severity: 4 out of 10
      sample.events: I landed badly after a jump
      sample.allergies: Latex, I get a rash
      sample.medications: Ibuprofen 400mg three times a day
      sample.history: None
      sample.family: None that I know of
      sample.last-intake: Noodles at noon
    signed: true
    amended: { dose: 200 mg three times a day, reason: 'She brought the packet in, and the tablets are 200 mg.' }

  - id: demo-brennan
    name: [Colm, Brennan]
    gender: male
    birthDate: '1949-09-08'
    recordNumber: '152209'
    phone: 555 0135
    minutesAgo: 38
    opening: My lower back has been aching for about a month
    leavesAfter: 3

  - id: demo-adeyemi
    name: [Funke, Adeyemi]
    gender: female
    birthDate: '1972-06-11'
    recordNumber: '188431'
    phone: 555 0109
    minutesAgo: 17
    opening: I just need a refill of my levothyroxine
    answers:
      sample.medications.dose: 75 micrograms every morning
      refill.supply: About five days
      sample.allergies: No allergies

  - id: demo-novak
    name: [Leo, Novak]
    gender: male
    ageInYears: 4
    recordNumber: '240978'
    phone: 555 0151
    minutesAgo: 8
    opening: My son has had an earache in his left ear since yesterday. He has no allergies and takes no medicines.
    answers:
      socrates.character: He says it is sharp
      socrates.radiation: Finish now

  - id: demo-chen
    name: [Jing, Chen]
    gender: female
    birthDate: '1979-12-05'
    recordNumber: '226714'
    phone: 555 0192
    language: zh
    minutesAgo: 5
    opening: 我右膝盖疼了两个星期，上下楼梯更疼。我对青霉素过敏。
    answers:
      socrates.character: 酸痛
      socrates.radiation: 现在结束

  - id: demo-petrov
    name: [Irina, Petrov]
    gender: female
    birthDate: '1961-04-27'
    recordNumber: '173654'
    phone: 555 0120
    report: outpatient.txt

  - name: [Daniel, Moss]
    gender: male
    phone: 555 0146
    mode: triage
    minutesAgo: 3
    opening: I'm 34 and I've had an itchy red rash on both arms for four days
    answers:
      patient.age: '34'

# The printed link is for this patient.
invited:
  id: demo-rivera
  name: [Alex, Rivera]
  gender: female
  birthDate: '1990-05-17'
  recordNumber: '235086'
  phone: 555 0183
