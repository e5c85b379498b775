# The demo clinic. Everyone in it is made up. At first start each patient's answers go through the real interview.
# `answers` is by linkId; any other question gets "No".

patients:
  - id: demo-okafor
    name: [Grace, Okafor]
    gender: female
    birthDate: '1958-03-14'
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
    opening: There's a heavy pressure in my chest since this morning and it goes down my left arm. I'm sweating a lot.

  - id: demo-haddad
    name: [Samir, Haddad]
    gender: male
    birthDate: '1991-07-23'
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

# The printed link is for this patient.
invited:
  id: demo-rivera
  name: [Alex, Rivera]
  gender: female
  birthDate: '1990-05-17'
