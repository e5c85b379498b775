# The words of the patient's page. The page fills in what is in {braces}. The questions are in interview.yaml.

title: Before your visit
language: Language
close: Close
tryAgain: Try again
getHelp: Get help now

# The date of birth
gateLead: Tell your care team what is going on, in your own words. To keep your answers private, first confirm the patient’s date of birth.
birthDate: Date of birth
day: Day
month: Month
year: Year
chooseMonth: Choose
dateIncomplete: Enter the day, month and year.
yearNotFourDigits: Enter the year as four digits, such as 1984.
yearTooEarly: The year must be {year} or later.
dayNotNumber: Enter the day as a number, such as 7.
noSuchDay: That month has no day {day}.
dateInFuture: The date of birth cannot be in the future.
continue: Continue
checking: Checking…
wrongDate: That date of birth does not match our records. {left} tries left.
wrongDateLastTry: That date of birth does not match our records. 1 try left.
noBirthDate: The clinic does not have the patient’s full date of birth. Please ask them to add it.

# Links that do not open, and other failures
deadLink: This link cannot be opened
linkInvalid: This link is not valid, or has been replaced.
linkExpired: This link has expired.
linkLocked: This link is locked after too many tries.
askForLink: '{reason} Please ask the clinic for a new link. Any answers that you gave have been kept.'
partLink: This link is not complete
partLinkAdvice: Open the whole link that your clinic gave you, or ask them for a new one.
opening: Opening your questions…
notLoaded: Your questions did not load
unreachable: The server cannot be reached. Check your connection.
busy: The server could not answer. Please try again in a moment.
tooLong: This message is too long. Please send it in parts.
notSent: Not sent.
crashed: This page has stopped working
crashedAdvice: What was already sent is saved.
reload: Reload the page

# Who is answering
whoAnswers: Who is answering?
whoAnswersLead: If you are answering for someone else, choose what you are to them. The questions will then be about them.
answering: 'Answering: {who}'
answeringSelf: The patient
change: Change

# The chat
conversation: Conversation
welcome: Tell us what is going on
welcomeLead: Use your own words, or tap an answer. Each one is saved, so you can stop and come back.
welcomeLeadTablet: Use your own words, or tap an answer. This tablet clears itself when you finish.
progress: Progress
youSaid: 'You said:'
yourAnswer: Your answer
type: Type your answer
orType: Or type your answer
send: Send
sending: Sending
selectAll: Select all that apply
sendSelected: Send {count} selected
scale: From 0, nothing at all, to {most}, the worst you can imagine
scaleLeast: Nothing at all
scaleMost: Worst imaginable
noted: Noted so far
notedNothing: Nothing yet. What you tell us will be listed here.
notedWrong: Is something wrong? Say so in the chat.

# Finishing. `finishNow` is also sent as an answer, so it is spelt as `choices.finish` in interview.yaml
finishNow: Finish now
finishQuestion: Finish now?
finishWarning: Your care team will get the answers that you have sent so far. You will not be able to add more here.
keepGoing: Keep going
finishYes: Yes, finish
finished: You have finished

# A shared tablet
stillThere: Are you still there?
clearingIn: To keep your answers private, this tablet will clear itself in {seconds} s. What you have sent is saved.
stillHere: I am still here
handBack: Please hand this tablet back to the staff.
done: Done
adviceRead: I have read this advice
showStaff: Please show this screen to a member of staff now.
ready: Ready for the next patient
readyLead: Please ask the staff to start your questions. If you had already begun, what you sent is saved.
forStaff: 'Staff: scan the patient’s code with this tablet, or sign in to hand it over.'
staffSignIn: Staff sign-in
