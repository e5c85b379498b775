# The Five-Factor profile of each temperament, from 0 to 1.
temperaments:
  calm: { openness: 0.5, conscientiousness: 0.6, extraversion: 0.5, agreeableness: 0.6, neuroticism: 0.35 }
  anxious: { openness: 0.5, conscientiousness: 0.6, extraversion: 0.5, agreeableness: 0.6, neuroticism: 0.9 }
  talkative: { openness: 0.8, conscientiousness: 0.3, extraversion: 0.9, agreeableness: 0.7, neuroticism: 0.4 }
  reserved: { openness: 0.3, conscientiousness: 0.6, extraversion: 0.1, agreeableness: 0.5, neuroticism: 0.5 }
  irritable: { openness: 0.4, conscientiousness: 0.5, extraversion: 0.5, agreeableness: 0.15, neuroticism: 0.6 }
  stoic: { openness: 0.4, conscientiousness: 0.7, extraversion: 0.3, agreeableness: 0.5, neuroticism: 0.1 }
# Words of a history that suggest a temperament, where the teacher sets none.
signs:
  anxious: (?<!not |no )(?:worried|very concerned|panick\w+|frightened|scared)
  irritable: frustrated|angry|annoyed
  stoic: reluctant|does not bother
# A trait of 0.7 or more is high, and of 0.3 or less low. An aside never has clinical content.
rules:
  - trait: neuroticism
    is: high
    rule: Fears the worst, and looks for reassurance.
    asides: ["It's not something serious, is it?", "Sorry, it's all been on my mind.", 'Is that bad?']
  - trait: neuroticism
    is: low
    rule: Plays things down, and dislikes a fuss.
    asides: ["I don't like to make a fuss.", "I expect you've seen worse."]
  - trait: agreeableness
    is: low
    rule: Is impatient, and pushes back when pressed.
    asides: ['Is this going to take long?', 'I just want it sorted out.']
  - trait: agreeableness
    is: high
    rule: Is warm and wants to help, but keeps to the facts.
    asides: ['Thanks for seeing me, by the way.', 'I hope that helps.']
  - trait: extraversion
    is: high
    rule: Chats, and offers up to three things at a time.
    asides: ['Stop me if I go on, everyone says I do.']
  - trait: extraversion
    is: low
    rule: Answers briefly, one thing at a time.
    asides: ["That's about it."]
  - trait: openness
    is: high
    rule: Is curious about the reasons for things.
    asides: ["I'd be interested to know what you make of it."]
  - trait: openness
    is: low
    rule: Is wary of doctors and of personal questions.
    asides: ["I'm not one for doctors, really."]
  - trait: conscientiousness
    is: high
    rule: Takes care to be exact.
    asides: ['I want to get this right for you.']
  - trait: conscientiousness
    is: low
    rule: Is casual about details, without changing them.
    asides: ['I should have written it all down.']
barriers:
  hard-of-hearing: Now and then misses a question, and asks to hear it again.
  limited-english: Gives one thing at a time, and does not follow long questions or formal words.
  low-health-literacy: Does not know formal words such as "abdomen" or "radiate".
  embarrassed: Holds back on intimate matters until reassured or asked again.
parent: A parent speaks for the child, and calls the child "he" or "she".
lines:
  unnamed: [something I can't remember the name of]
  diagnosis: ["I don't know, that's what I was hoping you could tell me.", "I couldn't tell you. You're the doctor."]
  examination:
    [
      "I wouldn't know about that. Nobody has told me any results.",
      "You'd have to check that yourself, I wouldn't know.",
    ]
  plan: ["I don't know. I was hoping you'd tell me what happens next."]
  out-of-role: ["Sorry, I don't follow. I can only tell you how things have been."]
  hurt: ["That's a bit upsetting to hear. I came here for help.", "Oh. That doesn't make this any easier."]
  offended: ["There's no need to talk to me like that.", 'Excuse me? I came here for help.']
  jargon: ['Sorry, what does "{word}" mean?', 'I don''t know what "{word}" means. Could you put it more simply?']
  puzzled: ["Sorry, I don't know those words. Could you put it more simply?"]
  vague:
    [
      "I'm not sure what you're asking. What would you like to know?",
      "I wouldn't know what to say to that. What do you mean, exactly?",
    ]
  too-long: ['Sorry, my English is not so good. More slowly, please?']
  not-heard: ["Sorry, I didn't catch that. Could you say it again?", 'Pardon? Could you speak up a little?']
  embarrassed: ["That's a bit personal. Do you really need to know?"]
  leading: ['I can only tell you how it is.', 'Well, all I know is this.']
  template: ['One thing at a time, please. Let me think.', "That's a lot of questions."]
  again: ['As I said,', 'Like I said,']
  not-noticed: ["Not that I've noticed.", "Not that I've noticed, no."]
  not-sure: ["I'm not sure.", "I'm not sure, to be honest.", "I don't know, sorry."]
  not-the-rest: ["I'm not sure about the rest."]
  greeting: ['Hello, doctor.']
  goodbye: ['Thank you, doctor. Goodbye.']
  thanks: ["That's all right."]
  consent: ['Yes, of course.', "Yes, that's fine."]
  empathy: ['Thank you, that means a lot.', "Thanks. It's good to be listened to."]
  acknowledge: ['Okay.', 'All right.']
