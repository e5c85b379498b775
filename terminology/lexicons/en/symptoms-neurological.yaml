# English wordings for concepts/symptoms-neurological.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
headache:
  name: headache
  phrases:
    - head ache
    - '{pounding,splitting,thumping,banging} head'
    - head {,is ,was ,has been ,keeps }{pounding,splitting,thumping,banging}
    - head {feels like it,is going to,is about to} {,will ,is going to }{explode,burst}
    - '{pressure,pounding} in head'
    - head pressure
    - band {around,round} head
    - cephalgia
    - headachy
    - headake
    - hedache
    - headach
    - headace
    - head {is,was} in a {vice,vise}
    - '{splitting,pounding,throbbing} in head'
    - head feels like {its,it is} {splitting,exploding}
    - bad head
    - head pains
    - '{pounding,throbbing} temples'
  hints:
    - migraine
dizziness:
  name: dizziness
  phrases:
    - dizzy
    - giddy
    - giddiness
    - woozy
    - wooziness
    - dizzy {spells,turns}
    - '{swimmy,swimming} head'
    - head {is swimming,swims}
    - dizy
    - dizzyness
    - diziness
    - dissy
    - '{feel,felt} {swimmy,whoozy}'
    - whoozy
    - dizzie
    - dizziness spells
    - head feels {swimmy,wobbly}
    - swimmy
  hints:
    - funny turn
lightheadedness:
  name: lightheadedness
  phrases:
    - lightheaded
    - light headed
    - light headedness
    - head rush
    - head feels light
    - lighthead
    - light in head
    - lightheadness
    - lite headed
    - '{head,brain} feels floaty'
    - '{feel,felt} floaty'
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
    - 'thought i was going to {faint,pass out}'
    - 'close to {fainting,passing out}'
  hints: [faint]
vertigo:
  name: spinning feeling
  term: vertigo
  phrases:
    - '{room,world,everything,head} {,is ,was ,starts ,started ,keeps }{spinning,spins,going round,going around}'
    - spinning sensation
    - '{feel,feels,felt} like im spinning'
    - '{room,world,floor} {is,was,keeps} {tilting,moving,swaying,whirling}'
    - 'spinning {feeling,head,room}'
    - vertigo spells
    - virtigo
    - '{things,everything} {spin,spins,go round,goes round}'
  hints: [spinning]
seizure:
  name: seizure
  phrases:
    - convulsion
    - convulsing
    - '{had,having} a fit'
    - 'epileptic {fit,attack}'
    - siezure
    - seisure
    - 'seizure {activity,episode}'
    - convulsed
    - sezure
    - seizer
  hints: [a fit, was fitting]
confusion:
  name: confusion
  phrases:
    - '{disoriented,disorientated,disorientation}'
    - delirious
    - muddled
    - '{getting,been,seems,acting,more,suddenly,became,feel,felt} confused'
    - '{dont,doesnt,didnt} know where {i am,i was,he is,she is,he was,she was}'
    - not making {,any }sense when {he,she} talks
    - '{very,really,so,more,bit,quite,is,am,seems} confused'
    - not making sense
  hints:
    - confused
    - mixed up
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
    - cant remember anything
    - '{blanks,gaps} in memory'
    - losing track of things
    - absent minded
    - memory is like a sieve
    - 'forget {everything,names}'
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
    - '{off,poor,bad,lost,losing,loss of} balance'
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
    - '{banged,bashed,whacked,bonked,clonked} head'
frontal-headache: { name: headache at the front, term: frontal headache }
occipital-headache: { name: headache at the back, term: occipital headache }
thunderclap-headache: { name: 'sudden, explosive headache', term: thunderclap headache }
heavy-head: { name: heaviness in the head, phrases: [heavy head, head feels heavy] }
facial-numbness: { name: facial numbness }
hand-numbness: { name: hand numbness, phrases: ['cant feel {hand,fingers}'] }
foot-numbness: { name: foot numbness, phrases: ['cant feel {foot,feet,toes}'] }
leg-numbness: { name: leg numbness, phrases: [cant feel leg] }
saddle-numbness:
  name: numbness between the legs
  term: saddle anesthesia
  phrases: ['saddle {numbness,anaesthesia}', numb between legs, numb when i wipe]
hand-tingling: { name: hand tingling }
foot-tingling: { name: foot tingling }
arm-tingling: { name: arm tingling }
leg-tingling: { name: leg tingling }
crawling-sensation:
  name: crawling feeling on the skin
  term: formication
  phrases: ['{bugs,ants,insects} crawling {on,under} skin']
limb-weakness: { name: limb weakness }
arm-weakness: { name: arm weakness }
leg-weakness: { name: leg weakness, hints: ['legs {gave,give,giving} {way,out}', 'legs {,feel }like jelly'] }
hand-weakness: { name: hand weakness, phrases: ['{weak,poor} grip', '{lost,losing} grip strength', cant grip] }
one-sided-weakness:
  name: weakness on one side
  term: hemiparesis
  phrases:
    - '{weak,weakness} {on,down} {one,left,right} side'
    - '{one,left,right} sided weakness'
    - '{one,left,right} side {,of body }{is,went,feels,has gone} weak'
    - 'cant move {one,left,right} side'
facial-droop:
  name: drooping of the face
  term: facial droop
  phrases:
    - '{face,mouth} {,is ,has ,was ,started }{drooping,drooped,droopy,dropped,lopsided}'
    - '{droopy,drooping,lopsided,crooked} {face,smile,mouth}'
    - 'smile is {crooked,lopsided,uneven}'
foot-drop: { name: foot drop, phrases: [drop foot, 'foot {drags,slaps}', dragging foot] }
slurred-speech:
  name: slurred speech
  term: dysarthria
  phrases: [slurring, slurred, slur words, '{speech,words} {is,are,was,were} {slurred,slurry}']
word-finding-difficulty:
  name: trouble finding words
  term: word-finding difficulty
  phrases:
    - '{trouble,difficulty,problems,hard time} finding {,right }words'
    - '{cant,hard to,struggling to,difficult to} find {,right }words'
aphasia: { name: loss of speech, term: aphasia, phrases: [lost ability to speak] }
stuttering: { name: stuttering, phrases: [stutter, stammer] }
poor-concentration:
  name: trouble concentrating
  term: poor concentration
  phrases:
    - '{cant,hard to,struggling to,difficult to} {concentrate,focus,pay attention,stay focused}'
    - '{trouble,difficulty,problems,hard time} {concentrating,focusing,paying attention}'
    - '{lack of,no,loss of} {concentration,focus}'
    - easily distracted
    - 'concentration {is,has been} {poor,bad,shot,gone}'
    - 'mind {keeps wandering,wanders}'
brain-fog:
  name: brain fog
  phrases:
    - '{foggy,fuzzy,muzzy,cloudy,woolly} {head,headed,brain,mind,thinking}'
    - 'mental {fog,fogginess}'
    - '{feel,felt} {foggy,spacey,spaced out}'
    - '{head,brain,mind} {is,feels} {foggy,fuzzy,cloudy}'
    - in a fog
    - 'cant think {straight,clearly}'
    - spaced out
  hints: [foggy, out of it]
slow-thinking: { name: slowed thinking, phrases: [thinking is slow, mentally slow] }
short-term-memory-loss: { name: short-term memory loss, phrases: ['short term memory {is bad,problems,is poor}'] }
unresponsiveness:
  name: unresponsiveness
  phrases:
    - unresponsive
    - unconscious
    - '{wont,cant} {be woken,be roused}'
    - '{cant,hard to,difficult to} {wake,rouse} {him,her,them}'
    - '{he,she,baby} wont wake up'
personality-change: { name: change in personality, phrases: ['personality {change,has changed}'] }
wandering: { name: wandering off }
clumsiness: { name: clumsiness, phrases: [clumsy, '{keep,always} {dropping,bumping into} things'] }
poor-coordination:
  name: poor coordination
  term: incoordination
  phrases: [uncoordinated, '{loss of,lost,lack of} coordination', 'coordination {problems,is off}', ataxia]
shuffling-gait: { name: shuffling walk, term: shuffling gait, phrases: ['shuffle when {i,he,she} walk'] }
slow-movement: { name: slowness of movement, term: bradykinesia, phrases: ['movements {are slow,have slowed}'] }
resting-tremor: { name: shaking at rest, term: resting tremor }
muscle-jerks:
  name: muscle jerks
  term: myoclonus
  phrases: ['{jerking,jerky} {movements,limbs,arms,legs}', '{body,arms,legs} {jerk,jerks}']
involuntary-movements: { name: involuntary movements, phrases: ['{uncontrolled,uncontrollable} movements'] }
tics: { name: nervous tic, phrases: [tics] }
facial-twitching: { name: facial twitching }
restless-legs:
  name: restlessness in the legs
  phrases: [cant keep legs still, 'legs {are,feel,get} restless', '{jumpy,fidgety} legs']
tonic-clonic-seizure:
  name: seizure with stiffening and jerking
  term: tonic-clonic seizure
  phrases: ['grand mal {,seizure}']
staring-spells: { name: staring spells, phrases: ['{blank,vacant} {spells,episodes}'] }
drop-attacks: { name: drop attacks }
developmental-delay: { name: delay in milestones, phrases: ['{missing,behind on,not meeting} milestones'] }
