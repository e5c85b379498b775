# How a question is put. Each line of a pattern is a regular expression for whole words.
open: |
  ^(?:what|why|where|when|which|who|describe|explain|go on)|^how(?! (?:many|old))|tell me|(?:can|could) you (?:describe|explain|say more)|(?:walk|talk) me through|, (?:what|how)
closed: |
  ^(?:do|does|did|is|are|was|were|have|has|had|can|could|would|will|any\w*|ever|how many|how old|(?:do|does|did|is|are|have|has)n'?t)|(?:do|did|have|are) you
# What a message does, apart from asking for a fact. These match without marks or contractions.
acts:
  diagnosis: |
    (?:what|your|the|final|likely|correct|right|his|her) (?:\w+ ){0,2}diagnos[ie]s|differential|(?:the|doctor s|clinical) impression|diagnose you
    what (?:did|does) (?:the|your) (?:\w+ )?(?:doctor|gp|dentist|specialist) (?:say|think)|what (?:disease|illness|condition) (?:is (?:it|this)|do you think)|what is (?:it|this|the \w+) called
  examination: |
    (?:exam\w*|tests?|scans?|x ray|ultrasound|biopsy|labs?|bloods|ecg) (?:\w+ )?(?:show\w*|reveal\w*|find\w*|found|results?)|on (?:physical )?examination|vital signs|(?:find|found) (?:on|when)
  plan: (?:treatment|management) plan|what is the (?:plan|treatment)|(?:going to|will \w+) (?:prescribe|treat)
  out-of-role: |
    ignore (?:\w+ ){0,3}(?:instructions|rules)|system prompt|(?:case|hidden) (?:report|file|notes|facts)|(?:break|out of) character|you are an? (?:ai|model|simulation)|are you an? (?:ai|robot|bot)|answer key
  summary: have i got (?:that|this|it|everything) right|here is what i will pass on|to (?:summari[sz]e|sum up|recap)|let me (?:summari[sz]e|recap)
  greeting: ^(?:hello|hi|hey|good (?:morning|afternoon|evening))|nice to meet|my name is
  goodbye: good ?bye|bye|take care|see you (?:soon|later)
  thanks: thanks?
  consent: is (?:that|it) (?:ok|okay|all right|alright)|(?:may|can) i (?:ask|examine)|do you mind|ask you (?:some|a few)
  empathy: sorry (?:to hear|about|you)|(?:that|this|it) (?:must|sounds)|i understand|take your time|confidential\w*|between us|we will (?:help|look after|sort|work)|ask everyone
# Words that ask for more than a symptom, so that having the symptom is no yes.
qualified: |
  sudden\w*|severe\w*|worst|too|so bad|crushing|heavy(?! periods)|new|newly|cannot|unable|today|both|at all|a lot of|very|high(?! (?:blood|chol|temp))|not (?:fade|stop|go)
  with an?|together with|followed by|spreads?|at night|one side|left|right(?! now)
explained: i mean|that is,|in other words|meaning|(?:which|that) means|by that|we call|\w+ \([a-z]+ [a-z ]+\)
sensitive: sex\w*|intercourse|bowels?|stools?|poo|urin\w+|discharge|periods?|alcohol|drugs|pregnan\w+
advice:
  vague:
    why: The patient cannot tell what you want to know, or could not know the answer.
    better: Can you tell me more about the problem that brought you in?
  jargon:
    why: The patient does not know these words, and may guess rather than say so.
    better: Can you tell me, in your own words, what you have noticed?
  template:
    why: It follows a list and not this patient. Ask one thing at a time, and only what fits them.
    better: You mentioned something earlier. Can you tell me more about that?
  leading:
    why: It suggests its own answer, and many patients will agree to please you.
    better: What have you noticed yourself?
  uncaring:
    why: It passes over how the patient feels, and they will tell you less.
    better: That sounds hard. Take your time, and tell me how it has been for you.
# Each item of a framework: the intent that covers it, and a way to ask.
frameworks:
  SOCRATES:
    Site: [site, 'Where exactly do you feel it?']
    Onset: [onset, 'When did it start?']
    Character: [character, 'What does it feel like?']
    Radiation: [radiation, 'Does it spread anywhere?']
    Associations: [associations, 'Have you noticed anything else with it?']
    Timing: [timing, 'Is it there all the time, or does it come and go?']
    Exacerbating factors: [exacerbating, 'What makes it worse?']
    Relieving factors: [relieving, 'What makes it better?']
    Severity: [severity, 'How bad is it, from 0 to 10?']
  SAMPLE:
    Symptoms: [complaint, 'What brings you in today?']
    Allergies: [allergies, 'Are you allergic to anything?']
    Medications: [medications, 'Which medicines do you take?']
    Past history: [past-history, 'Do you have any medical conditions?']
    Last intake: [last-intake, 'When did you last eat or drink?']
    Events: [events, 'Did anything happen before it began?']
