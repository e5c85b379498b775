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
    - 'mood {is,has been,was} {low,down,bad,flat}'
    - 'low {spirits,in mood}'
    - in a dark place
    - depresed
    - deppressed
  hints: [low, sad, miserable, unhappy, fed up]
anxiety:
  name: anxiety
  phrases:
    - anxious
    - anxiousness
    - nervousness
    - '{feel,felt} {nervous,uneasy,panicky,tense}'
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
  hints: [nervous, nerves, edgy, overthinking]
insomnia:
  name: trouble sleeping
  term: insomnia
  phrases:
    - '{cant,hard to,struggling to,difficult to} {sleep,get to sleep,fall asleep,stay asleep,get back to sleep,drop off,get any sleep}'
    - '{trouble,difficulty,problems,hard time} {sleeping,falling asleep,staying asleep,getting to sleep}'
    - '{not,barely,hardly,havent been} sleeping'
    - '{havent,barely,hardly,not} slept'
    - '{dont,didnt} sleep {well,much,at all}'
    - '{sleeping,sleep,slept} {badly,poorly,terribly}'
    - '{poor,bad,broken,disturbed,restless,no,little,lack of,interrupted,terrible} sleep'
    - 'sleep {problems,trouble,issues,disturbance}'
    - 'sleep {is,has been} {poor,bad,terrible,awful,broken}'
    - sleepless
    - sleeplessness
    - '{lie,lying,lay,wide} awake'
    - '{up,awake} {all,half} night'
    - tossing and turning
    - keep waking up
    - 'not getting {any,much,enough} sleep'
    - 'keeps me {awake,up at night}'
    - insomia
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
