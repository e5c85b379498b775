# English wordings for concepts/symptoms-psychiatric.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
low-mood:
  name: low mood
  term: depressed mood
  phrases:
    - depressed
    - '{feel,felt} {down,low,sad,blue,miserable,unhappy,gloomy,flat}'
    - sadness
    - '{always,been} sad'
    - sad all the time
    - down in the dumps
    - mood {is,has been,was} {low,down,bad,flat}
    - low {spirits,in mood}
    - in a dark place
    - depresed
    - deppressed
    - '{feel,felt} {down in the mouth,glum,despondent,dejected}'
    - '{low,down} all the time'
    - '{got,have,case of} the blues'
    - '{black,dark} {mood,cloud over me}'
    - depressive {mood,feelings,symptoms}
    - mood has {dropped,dipped}
    - '{really,very,so,pretty} {down,low} lately'
    - the blues
    - '{despondent,depressive}'
    - depressive thoughts
    - in a funk
  hints:
    - '{been,am,im} {low,down}'
    - sad
    - miserable
    - unhappy
    - fed up
    - depression
    - depressive episode
anxiety:
  name: anxiety
  phrases:
    - anxious
    - anxiousness
    - nervousness
    - '{feel,felt} {nervous,uneasy,panicky}'
    - 'i {feel,felt} tense'
    - on edge
    - '{always,constantly,cant stop,keep} worrying'
    - '{worry,worrying,worried,nervous} {all the time,constantly,about everything,a lot}'
    - '{constant,excessive} worry'
    - sense of dread
    - keyed up
    - '{bundle of nerves,nervous wreck}'
    - anxeity
    - anxity
    - anixety
    - axiety
    - cant {relax,stop fretting,calm down}
    - '{feel,felt} {scared,afraid,frightened} {all the time,for no reason}'
    - nerves are {shot,bad,frayed}
    - worried sick
    - '{feeling,sense} of {dread,impending doom}'
    - panicky
    - apprehensive
    - bag of nerves
    - climbing walls
    - worked up
  hints:
    - nervous
    - my nerves
    - wound up
    - edgy
    - overthinking
insomnia:
  name: trouble sleeping
  term: insomnia
  phrases:
    - '{cant,hard to,struggling to,difficult to} {sleep,get to sleep,fall asleep,stay asleep,get back to sleep,drop off,nod off,drift off,get off to sleep,get any sleep}'
    - '{trouble,difficulty,problems,hard time} {sleeping,falling asleep,staying asleep,getting to sleep}'
    - '{not,barely,hardly,havent been} sleeping'
    - '{havent,barely,hardly,not} slept'
    - '{dont,didnt} sleep {well,much,at all}'
    - '{sleeping,sleep,slept} {badly,poorly,terribly}'
    - '{poor,bad,broken,disturbed,restless,little,lack of,interrupted,terrible} sleep'
    - sleep {problems,trouble,issues,disturbance}
    - sleep {is,has been} {poor,bad,terrible,awful,broken}
    - sleepless
    - sleeplessness
    - '{lie,lying,lay} awake'
    - wide awake {at night,all night}
    - '{up,awake} {all,half} night'
    - tossing and turning
    - keep waking up
    - not getting {any,much,enough} sleep
    - keeps me {awake,up at night}
    - insomia
    - '{wake,waking,woke} {,up }{every hour,every few hours,several times a night,all night,throughout night,too early,all through night}'
    - '{wake,waking} {,up }in middle of night'
    - takes {,me }{hours,ages,forever} to {fall asleep,get to sleep,drop off}
    - '{only,barely} {sleep,get} {a few,a couple of} hours {,of }sleep'
    - '{toss,tossed} and {turn,turned}'
    - '{keeps,kept,keeping} me {awake,up all night}'
    - '{didnt,not,havent} {sleep,slept} a wink'
    - '{get,getting,got} no sleep'
    - sleep {deprived,deprivation}
    - cant seem to {sleep,fall asleep,get to sleep,get off to sleep,drop off,nod off}
    - cant get {decent,good,proper} {,nights }sleep
    - '{cant,never} sleep through night'
    - no longer sleep
    - trouble with sleep
    - counting sheep
    - sleep disorder
    - staring at ceiling
    - '{terrible,awful,hard} time sleeping'
    - cant switch off at night
    - '{ages,hours,forever} to {drop off,nod off,fall asleep,get to sleep,get off to sleep}'
  hints: ['{keeps,keeping} me up']
loss-of-interest:
  name: loss of interest or pleasure
  term: anhedonia
  phrases:
    - '{lost,losing,loss of} interest'
    - 'no {interest,pleasure,joy} in {anything,things,life,doing things}'
    - '{dont,cant,no longer} enjoy {anything,things}'
    - 'nothing {is fun,interests me,makes me happy,gives me pleasure}'
    - not interested in anything
    - dont care about anything
    - '{dont,cant} get {any ,}{pleasure,joy,enjoyment} {from,out of} {anything,things}'
    - 'little {interest,pleasure} in {anything,doing things}'
    - 'nothing {feels,seems} {fun,enjoyable,worth doing}'
    - '{dont,no longer} enjoy {hobbies,life,things i used to}'
    - '{lost,losing} {joy,enjoyment,zest for life}'
suicidal-thoughts:
  name: thoughts of suicide
  term: suicidal ideation
  phrases:
    - suicidal
    - '{want,wanting,going,planning,plan} to {kill myself,end my life,end it all,take my own life}'
    - '{want,wanting} to die'
    - '{thinking,thought,thoughts,think} {about,of} {suicide,killing myself,ending it,ending it all,ending my life,taking my own life,being dead}'
    - kill myself
    - better off dead
    - better off without me
    - 'wish i {was,were} dead'
    - 'dont want to {live,be alive,be here} {anymore,any more}'
    - dont want to be alive
    - 'life {isnt,is not,not} worth living'
    - 'no {reason to live,point in living,point living}'
    - 'wish i {wouldnt,didnt,would never} wake up'
    - sucidal
    - suicidle
  hints: [cant go on, 'want it to {end,be over}', suicide]
panic-attacks: { name: panic attacks, phrases: [anxiety attack, attacks of panic], hints: [panic, panicking] }
stress:
  name: feeling of stress
  phrases:
    - stressed
    - stressed out
    - 'under {,a lot of ,lots of }stress'
    - '{a lot of,lots of,so much,work} stress'
    - '{feel,felt} overwhelmed'
  hints: [stress]
irritability:
  name: irritability
  phrases:
    - irritable
    - cranky
    - grumpy
    - snappy
    - 'short {tempered,fuse}'
    - 'easily {annoyed,irritated}'
    - 'snapping at {people,everyone,family,kids}'
    - grouchy
    - '{lose,losing} patience {easily,quickly}'
    - 'everything {annoys,irritates} me'
    - 'quick to {anger,snap}'
    - irritible
    - ratty
    - tetchy
anger:
  name: anger
  phrases: ['{feel,felt,get,always} angry', 'angry {outbursts,all the time}', rage, '{lose,losing} temper']
aggression:
  name: aggressive behavior
  phrases: [aggressive behaviour, aggression, lashing out, '{become,being,getting} {aggressive,violent}']
agitation: { name: agitation, phrases: [agitated] }
restlessness:
  name: restlessness
  phrases: [restless, 'cant {sit,keep,stay} still', fidgety, antsy, crawling out of skin]
  hints: [wired]
mood-swings:
  name: mood swings
  phrases:
    - moody
    - moodiness
    - '{mood,moods,emotions} {,is ,are ,goes ,go }{up and down,all over the place}'
    - 'emotional {rollercoaster,roller coaster}'
    - mood changes
tearfulness:
  name: tearfulness
  phrases:
    - tearful
    - 'crying {spells,all the time,a lot,for no reason,every day}'
    - '{cry,cries} {all the time,a lot,easily,for no reason}'
    - '{burst,bursting} into tears'
    - 'i {cant stop,keep} crying'
  hints: [crying, weepy]
hopelessness:
  name: hopelessness
  phrases: [hopeless, no hope, despair, 'cant see {a way out,any future}']
  hints: [whats the point]
low-self-esteem:
  name: low self-esteem
  phrases:
    - '{feel,felt} {worthless,useless,like a failure}'
    - worthlessness
    - '{no,low} {self worth,self confidence}'
    - hate myself
self-blame: { name: self-blame, phrases: ['{keep,always} blaming myself'] }
loneliness: { name: loneliness, phrases: [lonely, 'feel {alone,isolated}'] }
emotional-numbness:
  name: emotional numbness
  phrases:
    - 'emotionally {numb,flat,blunted}'
    - '{numb,dead,empty} inside'
    - emotional blunting
    - '{no,cant feel} emotions'
    - emotionless
  hints: [feel empty, feel nothing]
low-motivation:
  name: lack of motivation
  phrases:
    - '{no,low,lost,zero,loss of,little} motivation'
    - unmotivated
    - apathy
    - apathetic
    - 'cant be bothered {to do anything,with anything}'
    - 'dont {want to do,feel like doing} anything'
social-withdrawal:
  name: social withdrawal
  phrases:
    - '{avoiding,withdrawing from} {people,friends,everyone}'
    - isolating myself
    - dont want to see anyone
    - '{become,been} withdrawn'
difficulty-coping:
  name: trouble coping
  term: difficulty coping
  phrases: ['{cant,hard to,struggling to,difficult to} cope', not coping]
grief: { name: grief after a loss, term: bereavement, phrases: [grieving, bereaved] }
self-harm:
  name: self-harm
  phrases:
    - self harming
    - '{been,started,keep} {cutting,harming,burning} myself'
    - '{cut,hurt,burned,harmed} myself {on purpose,deliberately}'
  hints: [cut myself]
self-harm-thoughts:
  name: thoughts of self-harm
  phrases:
    - '{thoughts,thinking,think,thought} {of,about} {hurting,harming,cutting} myself'
    - '{want,urge,urges,going} to {hurt,harm,cut} myself'
suicide-attempt:
  name: suicide attempt
  phrases: ['tried to {kill myself,end my life,take my own life,hang myself,end it all}', attempted suicide]
thoughts-of-harming-others:
  name: thoughts of harming others
  phrases:
    - '{thoughts,thinking} {of,about} {hurting,harming} {someone,others,other people,baby}'
    - 'want to {hurt,harm} {someone,baby}'
    - violent thoughts
homicidal-thoughts: { name: thoughts of killing someone, term: homicidal ideation, phrases: [homicidal] }
hallucinations: { name: hallucinations, phrases: [hallucinating] }
hearing-voices:
  name: voices that others do not hear
  term: auditory hallucinations
  phrases: ['{hear,hearing} voices', 'voices {in head,telling me}', hearing things that arent there]
visual-hallucinations:
  name: sights that others do not see
  term: visual hallucinations
  phrases: ['{see,seeing} {things,people} {that,who} {arent,are not} there']
  hints: [seeing things]
delusions: { name: delusions, phrases: [delusional] }
paranoia:
  name: feeling of suspicion
  term: suspiciousness
  phrases: [paranoia, '{feel,felt} paranoid', 'people are {watching me,following me,out to get me}']
  hints: [paranoid]
depersonalization:
  name: feeling of being detached
  term: depersonalization
  phrases: ['{detached,disconnected} from {myself,body}', depersonalisation]
elevated-mood: { name: unusually high mood, term: euphoria, phrases: [euphoric, '{feel,felt} manic'] }
racing-thoughts:
  name: racing thoughts
  phrases:
    - '{mind,thoughts,brain} {,is ,are ,keeps ,keep }racing'
    - '{mind,brain} wont {switch off,shut off,stop}'
    - racing mind
compulsions: { name: compulsive behavior, phrases: [compulsions, 'compulsive {checking,cleaning,behaviour}'] }
hyperactivity: { name: hyperactivity, phrases: [hyperactive] }
impulsiveness: { name: impulsiveness, term: impulsivity, phrases: [impulsive] }
tantrums: { name: tantrums, phrases: [temper tantrums] }
nightmares: { name: nightmares, phrases: ['{bad,scary,horrible,disturbing} dreams'] }
vivid-dreams: { name: vivid or strange dreams, phrases: ['{vivid,strange,weird,crazy,intense,bizarre,odd} dreams'] }
oversleeping:
  name: excessive sleep
  term: hypersomnia
  phrases: ['sleep {too much,all day,all the time}', oversleeping]
sleepwalking: { name: sleepwalking, phrases: [sleep walking, walk in sleep] }
binge-eating: { name: eating binges, phrases: ['{binging,bingeing} on food'] }
overeating: { name: overeating, phrases: ['{comfort,stress,emotional} eating'] }
food-cravings: { name: food cravings, phrases: ['craving {sugar,sweets,carbs,salt,ice}', '{sugar,carb,salt} cravings'] }
alcohol-craving: { name: craving for alcohol, phrases: ['craving {alcohol,a drink}'] }
drug-craving: { name: craving for drugs }
