# English wordings for concepts/symptoms-ent.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
sore-throat:
  name: sore throat
  phrases:
    - throat {pain,ache}
    - '{scratchy,raw,burning} throat'
    - throat {is,feels} {raw,scratchy,on fire,like sandpaper}
    - '{swallowing,swallow} {razor blades,razors,glass,knives}'
    - soar throat
    - sorethroat
    - throat {hurts,is sore,is killing me}
    - throat soreness
    - throat like razor blades
runny-nose:
  name: runny nose
  term: rhinorrhea
  phrases:
    - '{running,drippy,dripping,streaming,snotty,runy,watery} nose'
    - nose {,is ,keeps ,has been ,wont stop ,is always ,is constantly }{running,dripping,streaming,runny}
    - nose runs
    - snot
    - snotty
    - sniffles
    - sniffly
    - sniffling
    - rhinorrhoea
    - '{keep,always,constantly} blowing nose'
    - nose {like a tap,like a faucet,wont stop running,wont stop dripping,dripping,streaming,pouring}
nasal-congestion:
  name: stuffy nose
  term: nasal congestion
  phrases:
    - '{blocked,stuffed,congested,clogged,plugged,bunged up,stuffed up} nose'
    - nose {is,feels,has been} {stuffy,stuffed,congested,bunged up}
    - '{stuffed,bunged} up'
    - stuffiness
    - '{cant,hard to,struggling to,difficult to} breathe {through,out of} nose'
    - nasal {obstruction,blockage}
    - head congestion
    - nose is {blocked,clogged,plugged}
    - nasal stuffiness
    - stuffy head
  hints:
    - congested
    - congestion
    - stuffy
    - blocked up
sneezing:
  name: sneezing
  phrases:
    - sneeze
    - sneezy
    - 'sneezing {fits,attacks}'
    - sneazing
    - cant stop sneezing
    - sneezed
    - bouts of sneezing
    - sneez
    - snezing
hoarseness:
  name: hoarseness
  phrases:
    - hoarse
    - '{croaky,raspy,husky,gravelly,rough,scratchy,horse} voice'
    - voice {is,has gone,sounds,has been,went} {croaky,raspy,husky,gravelly,rough,scratchy,horse}
    - croaky
    - '{lost,losing,loss of} voice'
    - voice {is going,has gone,is gone,keeps cracking}
    - dysphonia
    - frog in throat
ear-pain:
  name: earache
  term: ear pain
  phrases: [otalgia, ear ache, '{sore,aching,throbbing} ear', 'ear {hurts,is killing me,is throbbing}', earake]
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
    - '{ringing,buzzing,humming,hissing,whistling,whooshing,roaring} {,noise ,sound }in {,one ,both }ear'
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
    - smell dulled
    - nothing smells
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
toothache:
  name: toothache
  term: dental pain
  phrases: [tooth ache, '{tooth,teeth} {hurts,hurt,is killing me,is throbbing}', '{sore,aching,throbbing} tooth']
nosebleed: { name: nosebleed, term: epistaxis, phrases: [nose bleed, bloody nose, blood nose, blood from nose] }
postnasal-drip:
  name: postnasal drip
  phrases: [post nasal drip, '{mucus,drainage,drip,dripping,phlegm} {,running ,dripping }down {,back of }throat']
  hints: [catarrh]
sinus-pain: { name: sinus pain, phrases: [sinus pressure, pressure in sinuses] }
sinus-headache: { name: sinus headache }
sinus-congestion:
  name: sinus congestion
  phrases: ['{congested,stuffy} sinuses', 'sinuses are {congested,stuffed up}']
nose-pain: { name: nose pain, term: nasal pain }
altered-smell:
  name: change in the sense of smell
  term: parosmia
  phrases: ['{things,everything} smells {wrong,different,weird,strange}', phantom smells]
altered-taste:
  name: change in the sense of taste
  term: dysgeusia
  phrases: ['{food,things,everything} tastes {wrong,different,weird,strange,funny,off,odd}', taste changes]
metallic-taste:
  name: metallic taste
  phrases: ['{metal,tinny,copper} taste', '{taste of,tastes like,tastes of} {metal,pennies}', tastes metallic]
bad-taste: { name: bad taste in the mouth, phrases: ['{sour,bitter,foul,nasty,horrible,awful} taste'] }
bad-breath: { name: bad breath, term: halitosis, phrases: ['{smelly,foul,stinky} breath', 'breath {smells,stinks}'] }
dry-mouth:
  name: dry mouth
  term: xerostomia
  phrases:
    - cotton mouth
    - cottonmouth
    - 'mouth {is,gets,has been,was} {dry,parched,bone dry}'
    - 'mouth {,feels }like {cotton,sandpaper,a desert}'
    - no saliva
    - dry tongue
    - 'mouth {dries,dried} {out,up}'
    - '{parched,pasty,sticky} mouth'
    - dryness of mouth
    - 'mouth is like {sahara,sawdust}'
dry-throat: { name: dry throat, phrases: ['throat {is,gets} dry'] }
throat-irritation:
  name: throat irritation
  phrases: ['{tickly,irritated,ticklish} throat', tickle in throat, throat tickle]
throat-clearing: { name: throat clearing, phrases: ['{clearing,clear} throat'] }
throat-mucus: { name: mucus in the throat, phrases: [phlegm in throat] }
globus:
  name: feeling of a lump in the throat
  term: globus sensation
  phrases: [lump in throat, 'feels like something {,is }stuck in throat']
throat-tightness:
  name: throat tightness
  phrases:
    - tight throat
    - 'throat {,is ,feels like its ,feels like it is }{closing,closing up,constricting}'
    - 'throat {is tight,closed up}'
throat-swelling: { name: throat swelling }
painful-swallowing:
  name: pain on swallowing
  term: odynophagia
  phrases:
    - '{hurts,painful,sore,pain} {to,when i} swallow'
    - '{pain,hurts} {when,with} swallowing'
    - 'swallowing {hurts,is painful}'
    - painful swallowing
swollen-tonsils: { name: swollen tonsils, term: tonsillar enlargement, phrases: ['{enlarged,big,huge} tonsils'] }
voice-change:
  name: change in the voice
  term: voice change
  phrases: ['voice {has changed,sounds different}', '{muffled,hot potato} voice']
drooling: { name: drooling, phrases: [drool, 'cant swallow {saliva,spit}'] }
snoring: { name: snoring, phrases: [snore] }
mouth-breathing: { name: mouth breathing }
mouth-pain: { name: mouth pain, term: oral pain }
mouth-ulcer: { name: mouth ulcer, term: oral ulcer, phrases: [canker sore, '{sores,ulcers} in mouth', mouth sores] }
tongue-ulcer: { name: tongue ulcer, phrases: [ulcer on tongue] }
tongue-lump: { name: tongue lump, term: tongue mass }
coated-mouth:
  name: coating in the mouth
  phrases: ['{coated,furry,white} tongue', 'white {patches,coating} {in mouth,on tongue}']
lip-lesion: { name: spot on the lip, term: lip lesion }
cracked-lips: { name: cracked lips, phrases: [chapped lips, 'lips are {cracked,chapped}'] }
gum-pain: { name: gum pain }
bleeding-gums: { name: bleeding gums, phrases: ['blood when {,i }brush teeth'] }
loose-tooth: { name: loose tooth, phrases: ['{loose,wobbly} {tooth,teeth}', '{tooth is,teeth are} {loose,wobbly}'] }
discolored-tooth: { name: discolored tooth, phrases: ['{discoloured,stained} {tooth,teeth}'] }
teeth-grinding: { name: teeth grinding, term: bruxism, phrases: [grind teeth] }
jaw-clenching: { name: jaw clenching, phrases: ['clench {jaw,teeth}'] }
teething: { name: teething trouble }
jaw-pain: { name: jaw pain }
jaw-locking: { name: jaw locking, phrases: ['jaw {locks,gets stuck}', locked jaw] }
trismus:
  name: trouble opening the mouth
  term: trismus
  phrases: ['{cant,hard to,struggling to,difficult to} open {mouth,jaw}']
facial-pain: { name: facial pain, phrases: [faceache] }
parotid-swelling: { name: swelling in front of the ear, term: parotid swelling }
blocked-ear:
  name: blocked ear
  term: aural fullness
  phrases:
    - 'ear {feels,is} {full,stuffy,muffled}'
    - '{fullness,full feeling} in ear'
    - ear fullness
    - stuffy ears
    - '{clogged,plugged} ear'
    - 'ear {is,feels} {blocked,clogged,plugged}'
ear-pressure: { name: ear pressure, phrases: [pressure in ear] }
ear-popping: { name: popping in the ear, phrases: ['ears {,keep ,are }{popping,crackling}', crackling in ear] }
itchy-ear: { name: itchy ear }
ear-bleeding: { name: bleeding from the ear, phrases: ['blood {in,from} ear'] }
ear-pulling: { name: ear pulling, phrases: ['{pulling,tugging} {,at ,on }ear'] }
sound-sensitivity:
  name: sensitivity to sound
  phrases:
    - 'sensitive to {sound,noise}'
    - '{sound,noise} sensitivity'
    - hyperacusis
    - phonophobia
    - '{noise,sound} bothers me'
sudden-hearing-loss: { name: sudden hearing loss, phrases: ['suddenly {went deaf,lost hearing}'] }
foreign-body-in-ear: { name: object in the ear, term: foreign body in the ear, phrases: [stuck in ear] }
foreign-body-in-nose: { name: object in the nose, term: nasal foreign body, phrases: ['stuck {in,up} nose'] }
foreign-body-in-throat:
  name: object in the throat
  term: foreign body in the throat
  phrases: ['{bone,fishbone} stuck in throat']
nose-injury: { name: nose injury }
ear-injury: { name: ear injury }
mouth-injury: { name: mouth injury, phrases: ['{split,busted} lip'] }
tongue-injury: { name: tongue injury }
tooth-injury:
  name: tooth injury
  term: dental injury
  phrases: ['{chipped,broken,broke,cracked,knocked out} {tooth,teeth}']
jaw-injury: { name: jaw injury }
facial-injury: { name: facial injury }
