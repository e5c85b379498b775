# English wordings for concepts/symptoms-constitutional.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
fever:
  name: fever
  phrases:
    - feverish
    - febrile
    - pyrexia
    - pyrexial
    - '{high,raised,elevated,slight,spiking,running,bit of} {temperature,temp}'
    - '{have,had,has,got} a {temperature,temp}'
    - '{temperature,temp} {is,was,has been} {up,high,raised}'
    - '{temperature,temp} {spiked,went up,shot up,keeps going up}'
    - burning up
    - 'low grade {fever,temp,temperature}'
    - no thermometer but hot
    - fevor
    - feaver
    - fver
  hints: [temperature, feel hot, hot to touch, boiling hot, running hot]
chills:
  name: chills
  phrases:
    - shivers
    - shivering
    - shivery
    - rigors
    - shaking chills
    - 'teeth {,are ,were }chattering'
    - chattering teeth
    - 'hot and cold {spells,flushes,all over}'
    - '{going,feel,keep going,go} hot and cold'
    - shaking with cold
    - cold shakes
  hints: [chilly, cant get warm, goosebumps]
night-sweats:
  name: night sweats
  phrases:
    - '{sweat,sweating,sweats,sweaty} {,a lot ,buckets ,loads }{at night,in night,during night,overnight,all night,every night,in sleep,in bed}'
    - '{wake,woke,waking} {,up }{drenched,soaked,sweating,sweaty,dripping,in a sweat,in sweat,covered in sweat,drenched in sweat,soaked in sweat}'
    - '{soak,drench,sweat through} {sheets,bed sheets,pajamas,pyjamas}'
    - '{nighttime,night time,nocturnal} {sweats,sweating}'
    - nightsweats
fatigue:
  name: tiredness
  term: fatigue
  phrases:
    - tired
    - fatigued
    - exhausted
    - exhaustion
    - worn out
    - wiped out
    - knackered
    - zonked
    - pooped out
    - dog tired
    - weary
    - lethargic
    - lethargy
    - sluggish
    - listless
    - tatt
    - '{no,low,zero,little,less,lack of,lacking,lacking in,loss of,low on,out of,drained of,hardly any,barely any} energy'
    - '{dont,do not,didnt} have {,any ,much ,enough }energy'
    - 'energy {,level ,levels }{is,are,has been,have been} {low,down,gone,zero}'
    - '{feel,felt} {drained,run down,rundown,shattered,wiped,sapped}'
    - '{always,completely,totally,physically} drained'
    - running on empty
    - no get up and go
    - no stamina
    - 'tire {easily,quickly}'
    - dead on my feet
    - fatique
    - fatige
    - tierd
    - exausted
  hints: [drained, run down, shattered, buggered, burnt out]
malaise:
  name: feeling of being unwell
  term: malaise
  phrases:
    - '{feel,felt} {unwell,ill,poorly,lousy,rotten,crook,crummy,grotty}'
    - generally unwell
    - under the weather
    - out of sorts
    - 'off {colour,color}'
    - not feeling well
    - dont feel well
  hints: [unwell, 'feel {awful,terrible,rough,off,rubbish}', not myself]
generalized-weakness:
  name: general weakness
  term: generalized weakness
  phrases:
    - weak all over
    - generally weak
    - '{whole,entire} body {is,feels} weak'
    - weak as a kitten
    - '{overall,generalised} weakness'
    - asthenia
weight-loss:
  name: weight loss
  phrases:
    - '{lost,losing,lose,dropped,dropping,shed,shedding,loosing} {,some ,a lot of ,lots of ,so much ,a bit of ,loads of }weight'
    - '{lost,dropped} {,a few ,several ,some ,a couple of }{pounds,kilos,lbs,stone}'
    - 'weight {,is ,has ,has been ,keeps }{dropping,dropped,falling,going down,gone down,falling off,coming off}'
    - loss of weight
    - weightloss
    - 'getting {thinner,skinnier}'
    - wasting away
  hints: ['clothes {are ,}{loose,looser,too big,hanging off}']
weight-gain:
  name: weight gain
  phrases:
    - '{gained,gaining,gain,put on,putting on,piled on,piling on,packed on} {,some ,a lot of ,lots of ,so much ,a bit of ,loads of }weight'
    - '{gained,put on,piled on,piling on,packed on} {,a few ,several ,some }{pounds,kilos,lbs}'
    - 'weight {,is ,has ,keeps }{going up,gone up,creeping up,increased}'
    - '{put,putting} weight on lately'
    - 'getting {fatter,heavier and heavier}'
poor-appetite:
  name: loss of appetite
  term: decreased appetite
  phrases:
    - '{no,poor,low,lost,losing,reduced,less,little,zero,small,lack of,suppressed,hardly any,not much,not much of,decrease in} appetite'
    - 'appetite {loss,suppression}'
    - 'appetite {,is ,has ,has been ,was }{gone,poor,down,low,bad,off,decreased,dropped,disappeared,not good,not great}'
    - '{dont,do not,didnt} have {,any ,much ,much of }appetite'
    - '{not,never,rarely} hungry'
    - '{dont,never} {feel,get} hungry'
    - 'off {my food,his food,her food}'
    - '{dont,do not,didnt} {feel like eating,want to eat,fancy food,fancy eating}'
    - 'no {desire to eat,interest in food,interest in eating}'
    - 'cant face {food,eating}'
    - '{barely,hardly} eating'
    - not eating much
    - '{force,forcing} myself to eat'
    - 'food {doesnt,does not} appeal'
    - '{no,lost,poor} {apetite,appitite}'
  hints: [not eating, cant eat, eating less]
