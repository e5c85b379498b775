# English wordings for concepts/symptoms-ent.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
sore-throat:
  name: sore throat
  phrases:
    - 'throat {pain,ache}'
    - '{scratchy,raw,burning} throat'
    - 'throat {is,feels} {raw,scratchy,on fire,like sandpaper}'
    - '{swallowing,swallow} {razor blades,razors,glass,knives}'
    - soar throat
    - sorethroat
runny-nose:
  name: runny nose
  term: rhinorrhea
  phrases:
    - '{running,drippy,dripping,streaming,snotty,runy,watery} nose'
    - 'nose {,is ,keeps ,has been ,wont stop ,is always ,is constantly }{running,dripping,streaming,runny}'
    - nose runs
    - snot
    - snotty
    - sniffles
    - sniffly
    - sniffling
    - rhinorrhoea
    - '{keep,always,constantly} blowing nose'
nasal-congestion:
  name: stuffy nose
  term: nasal congestion
  phrases:
    - '{blocked,stuffed,congested,clogged,plugged,bunged up,stuffed up} nose'
    - 'nose {is,feels,has been} {stuffy,stuffed,congested,bunged up}'
    - '{stuffed,bunged} up'
    - stuffiness
    - '{cant,hard to,struggling to,difficult to} breathe {through,out of} nose'
    - 'nasal {obstruction,blockage}'
    - head congestion
  hints: [congested, congestion, stuffy]
sneezing: { name: sneezing, phrases: [sneeze, sneezy, 'sneezing {fits,attacks}', sneazing] }
hoarseness:
  name: hoarseness
  phrases:
    - hoarse
    - '{croaky,raspy,husky,gravelly,rough,scratchy,horse} voice'
    - 'voice {is,has gone,sounds,has been,went} {croaky,raspy,husky,gravelly,rough,scratchy,horse}'
    - croaky
    - '{lost,losing,loss of} voice'
    - 'voice {is going,has gone,is gone,keeps cracking}'
    - dysphonia
ear-pain: { name: earache, term: ear pain, phrases: [otalgia, ear ache] }
ear-discharge:
  name: ear discharge
  phrases:
    - otorrhea
    - otorrhoea
    - '{runny,leaking,draining,weeping} ear'
    - 'ear {is ,}{leaking,draining,weeping}'
    - '{fluid,liquid,stuff,drainage} {,coming ,leaking ,draining }{from,out of} ear'
    - ear drainage
hearing-loss:
  name: hearing loss
  phrases:
    - '{lost,losing,loss of,reduced,decreased,muffled,poor,bad,hard of} hearing'
    - '{trouble,difficulty,problems,hard time} hearing'
    - 'cant hear {,well,properly,much}'
    - 'hearing {is,has been,has gone,seems} {muffled,worse,bad,down,poor,going,getting worse}'
    - 'hearing {problems,trouble,difficulty}'
    - deaf
    - deafness
    - '{sounds,everything} {is,are,sounds} muffled'
tinnitus:
  name: ringing in the ears
  term: tinnitus
  phrases:
    - '{ringing,buzzing,humming,hissing,whistling,whooshing,roaring} {,noise ,sound }in {,left ,right ,one ,both }ear'
    - '{ear,ears} {,is ,are ,keep ,keeps ,wont stop ,have been }{ringing,buzzing}'
    - '{ringing,buzzing} ears'
    - 'high pitched {noise,sound,tone} in ear'
    - tinitus
    - tinnitis
  hints: [ringing]
loss-of-smell:
  name: loss of smell
  term: anosmia
  phrases:
    - '{lost,losing,no,loss of,reduced,poor} sense of smell'
    - '{lost,losing} smell'
    - cant smell
    - '{,sense of }smell {is,has} gone'
    - smell loss
    - cant taste or smell
    - '{lost,loss of} taste {and,or} smell'
loss-of-taste:
  name: loss of taste
  phrases:
    - '{lost,losing,no,loss of,reduced} sense of taste'
    - '{lost,losing} taste'
    - cant taste
    - '{,sense of }taste {is,has} gone'
    - '{food,everything} {has no taste,is tasteless,tastes of nothing,tastes like nothing,tastes bland,tastes like cardboard}'
    - ageusia
    - taste loss
toothache: { name: toothache, term: dental pain, phrases: [tooth ache] }
nosebleed: { name: nosebleed, term: epistaxis, phrases: [nose bleed, bloody nose, blood nose, blood from nose] }
