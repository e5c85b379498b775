# English wordings for concepts/symptoms-cardiovascular.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
chest-pain:
  name: chest pain
  phrases:
    - 'chest {pains,ache,pressure,heaviness}'
    - '{pressure,heaviness,weight,crushing,squeezing,stabbing} {,feeling ,sensation }{in,on,across} chest'
    - '{elephant,someone,something} {,is }{sitting,standing,pressing} on chest'
    - 'chest {feels,is} heavy'
    - heavy chest
    - chestpain
chest-tightness:
  name: chest tightness
  phrases:
    - tight chest
    - 'chest {is,gets,goes,was} tight'
    - 'tight {in,across} chest'
    - tight chested
    - 'band {around,across,round} chest'
palpitations:
  name: palpitations
  phrases:
    - 'heart {,is ,was ,keeps ,has been ,starts ,started ,feels like its }{racing,pounding,fluttering,thumping,hammering,skipping,flip flopping}'
    - 'heart {races,pounds,flutters,skips}'
    - 'heart {,is ,was ,keeps }{beating,beats,going,goes} {fast,hard,too fast,like crazy,out of chest,a mile a minute}'
    - '{racing,pounding,fluttering,thumping,fast,rapid} {heart,heartbeat,heart beat,pulse,heart rate}'
    - '{skipped,skipping,missed,missing,extra} {beats,heartbeats}'
    - '{flutter,fluttering,pounding,thumping} in chest'
    - '{irregular,uneven} {heartbeat,heart beat,pulse}'
    - palpatations
    - palpitaions
    - palps
leg-swelling: { name: leg swelling, phrases: ['{fluid,water} {in,on} legs', '{lower extremity,peripheral} edema'] }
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
  hints: [collapsed, flaked out]
