# English wordings for concepts/symptoms-cardiovascular.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
chest-pain:
  name: chest pain
  phrases:
    - chest {pains,ache,pressure,heaviness}
    - '{pressure,heaviness,weight,crushing,squeezing,stabbing} {,feeling ,sensation }{in,on,across} chest'
    - '{elephant,someone,something} {,is }{sitting,standing,pressing} on chest'
    - chest {feels,is} heavy
    - heavy chest
    - chestpain
    - elephant on chest
chest-tightness:
  name: chest tightness
  phrases:
    - tight chest
    - 'chest {is,gets,goes,was} tight'
    - 'tight {in,across} chest'
    - tight chested
    - 'band {around,across,round} chest'
    - 'chest feels {constricted,squeezed,like its in a vice}'
    - '{constriction,tightening} in chest'
    - chest tightens
    - tight feeling in chest
palpitations:
  name: palpitations
  phrases:
    - heart {,is ,was ,keeps ,has been ,starts ,started ,feels like its }{racing,pounding,fluttering,thumping,hammering,skipping,flip flopping}
    - heart {races,pounds,flutters,skips}
    - heart {,is ,was ,keeps }{beating,beats,going,goes} {fast,hard,too fast,like crazy,out of chest,a mile a minute}
    - '{racing,pounding,fluttering,thumping,fast,rapid} {heart,heartbeat,heart beat,pulse,heart rate}'
    - '{skipped,skipping,missed,missing,extra} {beats,heartbeats}'
    - '{flutter,fluttering,pounding,thumping} in chest'
    - '{irregular,uneven} {heartbeat,heart beat,pulse}'
    - palpatations
    - palpitaions
    - palps
    - '{feel,felt,aware of} heart {beating,beat}'
    - heart {is,was} {jumping,banging,galloping,going crazy}
    - heart {misses,missed,skipped} a beat
    - '{heartbeat,pulse} {is,was,feels} {fast,racing,irregular,rapid,pounding}'
    - heart {palps,flutters}
    - butterflies in chest
    - heart {beating,beats,going} {fast,quickly,hard,funny,irregularly,out of chest,a mile a minute,nineteen to the dozen,like the clappers,crazy}
    - heart {flutters,thumps,thumping,hammering,pounding,flip flops,doing flips,doing somersaults,jumps,skips,misses a beat}
    - heart {,does this,does a} {flip flop,flutter,thud}
    - heart {skips,misses} beats
leg-swelling:
  name: leg swelling
  phrases:
    - '{fluid,water} {in,on} legs'
    - '{lower extremity,peripheral} edema'
    - '{ankles,legs,feet} like balloons'
ankle-swelling: { name: ankle swelling, phrases: [cankles, 'fluid {in,around} ankles'] }
foot-swelling: { name: foot swelling, phrases: [pedal edema] }
calf-pain: { name: calf pain }
orthopnea:
  name: breathlessness when lying flat
  term: orthopnea
  phrases:
    - orthopnoea
    - '{short of breath,shortness of breath,breathless,cant breathe,hard to breathe,trouble breathing} {,when ,when i ,if i }{lying,lie,lay,laying} {down,flat}'
    - '{sleep,sleeping} {propped up,sitting up} to breathe'
  hints: [cant lie flat, 'sleep {propped up,sitting up}', extra pillows]
syncope:
  name: fainting spell
  term: syncope
  phrases:
    - fainted
    - '{passed,passing,pass,blacked,blacking} out'
    - blackout
    - '{lost,losing,loss of} consciousness'
    - keeled over
    - fainting
    - '{keep,kept} fainting'
    - syncopal episode
    - '{keeled over,out cold,swooned,conked out}'
  hints:
    - collapsed
    - flaked out
exertional-chest-pain: { name: exertional chest pain }
squeezing-chest-pain: { name: squeezing chest pain }
central-chest-pain: { name: central chest pain, term: retrosternal pain, phrases: [substernal chest pain] }
chest-burning: { name: burning in the chest }
slow-pulse:
  name: slow pulse
  term: bradycardia
  phrases: ['{slow,low} {heartbeat,heart rate,heart beat}', low pulse, 'heart {,is }beating slowly']
tachycardia:
  name: high heart rate
  term: tachycardia
  phrases: ['{high,raised,elevated} {pulse,heart rate}', '{pulse,heart rate} is {high,up}']
claudication: { name: claudication, term: intermittent claudication }
cold-extremities:
  name: cold hands or feet
  term: cold extremities
  phrases:
    - '{cold,freezing,icy} {hands,feet,fingers,toes}'
    - '{hands,feet,fingers,toes,foot,leg,hand} {is,are,feel,feels,went,has gone} {cold,freezing,icy,ice cold}'
cyanosis:
  name: blue lips or skin
  term: cyanosis
  phrases:
    - '{blue,bluish} {lips,skin,tongue}'
    - '{lips,face,skin} {,are ,is ,have ,has }{turning,turned,going,gone,went,look,looks} blue'
    - lips are blue
    - '{turning,turned} blue'
prominent-veins: { name: prominent veins, phrases: ['{bulging,ropey} veins'] }
heavy-legs: { name: heaviness in the legs, phrases: [heavy legs, 'legs {feel,are} {heavy,like lead}'] }
lower-leg-swelling: { name: lower leg swelling }
collapse: { name: sudden collapse }
nocturnal-dyspnea:
  name: breathlessness that wakes you
  term: paroxysmal nocturnal dyspnea
  phrases: ['{wake,woke} {,up }{gasping,short of breath,breathless,gasping for air,gasping for breath}']
