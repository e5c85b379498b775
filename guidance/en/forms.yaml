# The forms' texts as they are put while someone else answers, by the text in the form. {patient} is filled in from
# interview.yaml. A text that is missing here is asked as the form has it, with a reminder.
# A site adds to this in its own forms.yaml.
aboutPatient:
  How old are you, in years?: How old is {patient}? For a baby, please give days, weeks or months.
  Your age decides which questions apply to you.: Age decides which questions apply.
  What is your sex?: What sex is {patient}?
  It decides which questions apply to you.: It decides which questions apply.
  Are you pregnant, or could you be?: Is {patient} pregnant, or could they be?
  Yes, I am pregnant: Yes, pregnant
  I might be pregnant: Might be pregnant
  I gave birth in the last year: Gave birth in the last year
  Do you smoke, or have you ever?: Does {patient} smoke, or have they ever?
  I have never smoked: Has never smoked
  I used to smoke: Used to smoke
  I smoke: Smokes
  I do not smoke now: Does not smoke now
  Do you drink alcohol? If so, about how much in a week?: Does {patient} drink alcohol? If so, about how much in a week?
  I do not drink alcohol: Does not drink alcohol
  I drink alcohol: Drinks alcohol

  Which medicine do you need more of?: Which medicine does {patient} need more of?
  How much of it do you take, and how often?: How much of it does {patient} take, and how often?
  How long will what you have left last?: How long will what is left last?
  Which form or letter do you need, and by when?: Which form or letter does {patient} need, and by when?
  Is anything bothering you at the moment, such as a new symptom or a side effect?: Is anything bothering {patient} at the moment, such as a new symptom or a side effect?

  What brings you in today?: What brings {patient} in today?
  In a few words, what is the main thing that is bothering you? For example, "a cough" or "pain in my knee".: In a few words, what is the main thing that is bothering {patient}? For example, "a cough" or "a sore knee".
  Where exactly do you have the {subject}?: Where exactly does {patient} have the {subject}?
  Roughly how long have you had it? For example, "3 days" or "since last month".: Roughly how long has {patient} had it? For example, "3 days" or "since last month".
  How would you describe the {subject}?: What is {patient}'s {subject} like?
  Have you found or tried anything that eases it?: Has anything been found to ease it?
  Have you noticed any other symptoms along with the {subject}?: Has {patient} had any other symptoms along with the {subject}?
  Has anything else felt different since it began?: Has anything else about {patient} seemed different since it began?
  Do you have the {subject} all the time, or on and off?: Does {patient} have the {subject} all the time, or on and off?
  Is it worse with anything you do, such as moving, eating or lying down?: Is it worse with anything that {patient} does, such as moving, eating or lying down?
  From 0 to 10, how would you rate the {subject}? 0 is nothing at all and 10 is the worst you can imagine.: From 0 to 10, how bad does the {subject} seem for {patient}? 0 is nothing at all and 10 is the worst you can imagine.
  A number lets your clinician see how much it affects you, and compare later.: A number lets the clinician see how much it affects {patient}, and compare later.

  A safety check. Do any of these apply to you right now?: A safety check. Do any of these apply to {patient} right now?
  These are rare, but they should not wait for an appointment, so I ask everyone with symptoms like yours.: These are rare, but they should not wait for an appointment, so I always ask with symptoms like these.
  Too short of breath to speak a full sentence: Struggling to breathe, or too short of breath to speak or feed
  A sudden headache, the worst you have ever had: A sudden headache, the worst they have ever had
  Unable to swallow your own saliva: Unable to swallow their own saliva
  Belly pain so bad that you cannot stand up straight: Belly pain so bad that they cannot straighten up
  New trouble controlling or emptying your bladder or bowels: New trouble controlling or emptying the bladder or bowels
  A headache that will not go away, or changes in your sight: A headache that will not go away, or changes in their sight
  Thoughts of ending your life or harming yourself: Thoughts of ending their life or harming themselves

  Have you had any of these recently?: Has {patient} had any of these recently?
  Which of these have you had, if any?: Which of these has {patient} had, if any?
  People often leave out symptoms that seem unrelated, and what you have not had tells your clinician a lot too.: People often leave out symptoms that seem unrelated, and what {patient} has not had tells the clinician a lot too.
  Changes in your vision: Changes in vision
  Light hurting your eyes: Light hurting the eyes
  Blood in your stool: Blood in the stool
  Pain or burning when you pass urine: Pain or burning when passing urine
  Blood in your urine: Blood in the urine
  Pain in your side, below the ribs: Pain in the side, below the ribs
  Have you taken your temperature? If so, what was the highest reading?: Has anyone taken {patient}'s temperature? If so, what was the highest reading?

  Are you allergic to any medicines, foods or anything else?: Is {patient} allergic to any medicines, foods or anything else?
  Has a medicine, a food or something like latex ever given you a bad reaction? Please name it, or say "none".: Has a medicine, a food or something like latex ever given {patient} a bad reaction? Please name it, or say "none".
  You mentioned an allergy to {subject}. Are you allergic to anything else?: You mentioned an allergy to {subject}. Is {patient} allergic to anything else?
  So that you are never given something that could harm you.: So that {patient} is never given something that could do harm.
  What happens when you have {subject}?: What happens when {patient} has {subject}?
  What did {subject} do to you? For example, a rash, swelling or an upset stomach.: What did {subject} do to {patient}? For example, a rash, swelling or an upset stomach.
  Which medicines do you take? Include inhalers, creams, supplements and anything you buy yourself.: Which medicines does {patient} take? Include inhalers, creams, supplements and anything bought without a prescription.
  You mentioned {subject}. Which other medicines do you take, if any?: You mentioned {subject}. Which other medicines does {patient} take, if any?
  How much {subject} do you take, and how often?: How much {subject} does {patient} take, and how often?
  Do you have any medical conditions, or have you had any serious illnesses or operations?: Does {patient} have any medical conditions, or have they had any serious illnesses or operations?
  Has a doctor ever treated you for something long-term, such as asthma, diabetes or high blood pressure? Please name it, or say "none".: Has a doctor ever treated {patient} for something long-term, such as asthma or diabetes? Please name it, or say "none".
  You mentioned {subject}. Have you had any other conditions, serious illnesses or operations?: You mentioned {subject}. Has {patient} had any other conditions, serious illnesses or operations?
  Past illnesses change what your symptoms may mean, and which treatments are safe.: Past illnesses change what symptoms may mean, and which treatments are safe.
  Do any illnesses run in your close family? If so, who had what?: Do any illnesses run in {patient}'s close family? If so, who had what, and how are they related to {patient}?
  Has a parent, brother, sister or child had a serious illness, such as heart disease, diabetes or cancer?: Has a parent, brother or sister of {patient} had a serious illness, such as heart disease, diabetes or cancer?
  When did you last eat or drink, and what was it?: When did {patient} last eat or drink, and what was it?
  About what time was your last meal or drink?: About what time was {patient}'s last meal or drink?
