# English wordings for concepts/symptoms-neurological.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
headache:
  name: headache
  phrases:
    - head ache
    - '{pounding,splitting,thumping,banging} head'
    - 'head {,is ,was ,has been ,keeps }{pounding,splitting,thumping,banging}'
    - 'head {feels like it,is going to,is about to} {,will ,is going to }{explode,burst}'
    - '{pressure,pounding} in head'
    - head pressure
    - 'band {around,round} head'
    - cephalgia
    - headachy
    - headake
    - hedache
    - headach
    - headace
dizziness:
  name: dizziness
  phrases:
    - dizzy
    - giddy
    - giddiness
    - woozy
    - wooziness
    - 'dizzy {spells,turns}'
    - '{swimmy,swimming} head'
    - 'head {is swimming,swims}'
    - dizy
    - dizzyness
    - diziness
    - dissy
  hints: [funny turn]
lightheadedness:
  name: lightheadedness
  phrases: [lightheaded, light headed, light headedness, head rush, head feels light, lighthead]
near-syncope:
  name: feeling of nearly fainting
  term: presyncope
  phrases:
    - '{feel,felt} faint'
    - '{nearly,almost} {fainted,passed out,blacked out}'
    - '{going,about,gonna} {to ,}{faint,pass out,black out}'
    - '{might,could,would} {faint,pass out,black out}'
    - 'feel like {fainting,passing out}'
    - faintness
vertigo:
  name: spinning feeling
  term: vertigo
  phrases:
    - '{room,world,everything,head} {,is ,was ,starts ,started ,keeps }{spinning,spins,going round,going around}'
    - spinning sensation
    - '{feel,feels,felt} like im spinning'
  hints: [spinning]
seizure:
  name: seizure
  phrases: [convulsion, convulsing, '{had,having} a fit', 'epileptic {fit,attack}', siezure, seisure]
  hints: [fit, fitting, seizing]
confusion:
  name: confusion
  phrases:
    - '{disoriented,disorientated,disorientation}'
    - delirious
    - muddled
    - '{getting,been,seems,acting,more,suddenly,became,feel,felt} confused'
    - '{dont,doesnt,didnt} know where {i am,i was,he is,she is,he was,she was}'
    - 'not making {,any }sense when {he,she} talks'
  hints: [confused, mixed up]
memory-loss:
  name: memory loss
  phrases:
    - forgetful
    - forgetfulness
    - '{poor,bad,short term,losing,lost,loss of} memory'
    - 'memory {problems,trouble,issues,lapses}'
    - 'memory {is,has been} {bad,poor,going,terrible,worse,getting worse,shot}'
    - '{keep,always} forgetting things'
    - forgetting things
    - '{trouble,difficulty,problems,hard time} remembering things'
    - cant remember things
    - amnesia
speech-difficulty:
  name: trouble speaking
  term: speech difficulty
  phrases:
    - '{trouble,difficulty,problems,hard time} {speaking,talking}'
    - 'speech {problems,trouble,changes}'
    - '{garbled,jumbled,muddled} {speech,words}'
    - '{speech,words} {is,are,was,were,come out,came out,coming out} {garbled,jumbled,wrong}'
    - 'cant {speak,talk} properly'
  hints: ['cant {speak,talk}', cant get words out]
unsteadiness:
  name: unsteadiness
  phrases:
    - unsteady
    - '{off,poor,bad,lost,losing,loss of,no} balance'
    - 'balance {problems,trouble,issues,is off,is bad}'
    - '{trouble,problems} with balance'
    - cant keep balance
    - '{wobbly,unstable,shaky} on feet'
    - cant walk straight
    - staggering
    - 'walking like {,im }drunk'
  hints: [wobbly]
head-injury:
  name: head injury
  phrases:
    - '{hit,bumped,knocked,smacked,cracked,struck} head'
    - '{hit,blow,knock,bang,kicked} {on,in,to} head'
    - 'head {trauma,knock}'
