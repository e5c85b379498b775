# English wordings for concepts/symptoms-sensations.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
pain:
  name: pain
  phrases:
    - painful
    - hurt
    - hurts
    - hurting
    - ache
    - aching
    - achy
    - achey
    - sore
    - soreness
    - agony
    - throbbing
    - tender
    - tenderness
    - twinge
    - discomfort
    - '{giving,gives} me {grief,gyp,jip}'
    - pian
    - painfull
    - achiness
  hints:
    - playing up
    - acting up
    - bothering me
    - uncomfortable
    - niggle
    - killing {me,him,her}
    - grumbling
    - niggling
    - '{giving,gives} me {trouble,bother,hell}'
    - troubling me
swelling:
  name: swelling
  phrases:
    - swollen
    - swelled
    - swells
    - '{swollen,swelled,swelling,puffed} up'
    - puffy
    - puffiness
    - ballooned
    - edema
    - oedema
    - swolen
    - sweling
stiffness: { name: stiffness, phrases: [stiff, '{stiffened,seized,seizes} up'] }
itching:
  name: itching
  term: pruritus
  phrases:
    - itch
    - itchy
    - itches
    - itchiness
    - pruritis
    - ichy
    - itchey
    - '{cant stop,keep,always,constantly} scratching'
    - scratching {all the time,myself raw,like mad,like crazy,all night}
    - '{want,need,urge} to scratch'
    - '{skin,body} {is,feels} itchy'
    - itchy skin
    - scratch {all the time,constantly}
    - '{scratching,clawing} {myself,skin}'
  hints:
    - scratching
numbness:
  name: numbness
  phrases:
    - numb
    - '{gone,goes,went,going} dead'
    - '{lost,losing,loss of,reduced,less} sensation'
    - no sensation in
    - '{no,lost,losing,loss of} feeling in'
    - numbess
    - numness
    - deadness
    - 'numbing {feeling,sensation}'
    - 'lack of {feeling,sensation} in'
  hints: [no feeling, lost feeling, cant feel]
tingling:
  name: tingling
  term: paresthesia
  phrases:
    - tingle
    - tingly
    - pins {and,n,&} needles
    - prickling
    - prickly {feeling,sensation}
    - paraesthesia
    - parasthesia
    - tingeling
    - fizzing {feeling,sensation}
    - '{buzzing,electric,tingling,tingly} {feeling,sensation}'
    - pins needles
    - tinglin
    - '{arm,leg,foot,hand} {falls,fell,falling,goes to,gone to} {asleep,sleep}'
  hints:
    - prickly
weakness:
  name: weakness
  phrases: [weak, weaker, muscle weakness, '{no,lost,losing,loss of} {strength,power} in', weekness]
redness:
  name: redness
  term: erythema
  phrases: [reddened, '{gone,turned,looks,went,is,are} red', '{hot,warm} and red', 'red and {hot,angry,warm}']
  hints: [inflamed, red and]
bleeding:
  name: bleeding
  phrases:
    - bleed
    - bled
    - '{oozing,losing,gushing,pouring} blood'
    - 'blood {coming,pouring,dripping} {from,out of}'
    - hemorrhage
    - haemorrhage
    - bleading
lump:
  name: lump
  term: palpable mass
  phrases: [bulge, nodule, '{hard,small,little,painful,raised} bump']
  hints: [bump, mass, growth, knot]
rash:
  name: rash
  phrases:
    - skin {rash,eruption}
    - rashes
    - '{red,pink} {spots,bumps,blotches,patches,dots,marks,splotches}'
    - blotchy
    - blotches
    - splotches
    - '{come,came,coming} {out,up} in {spots,blotches,rash}'
    - covered in {spots,bumps}
    - '{spots,bumps} all over'
    - exanthem
    - rach
    - '{broke,broken,breaking} out in {rash,spots,bumps,blotches}'
    - skin {is,has gone} {blotchy,bumpy,spotty}
    - '{broke,broken,breaking,came,come} out in {spots,blotches,red spots,bumps}'
  hints:
    - spots
    - broke out
    - breaking out
discharge: { name: discharge, phrases: [oozing, pus, gunk, seeping, leaking fluid from], hints: [weeping, drainage] }
cramp: { name: cramping, phrases: [cramps, crampy, cramping up] }
spasm: { name: muscle spasm, phrases: [spasm, spasming] }
burning: { name: burning feeling, term: burning sensation, phrases: [burning, stinging, on fire] }
tightness: { name: tightness, phrases: [tight feeling, feels tight, tightening], hints: ['{is,are} tight'] }
blockage:
  name: blocked feeling
  phrases: ['{is,are,feels} {blocked,clogged,plugged}', '{blocked,clogged,plugged} up']
dryness: { name: dryness, phrases: [feels dry, dried out], hints: ['{is,are} dry'] }
bruising: { name: bruising, phrases: [bruise, bruised, black and blue, contusion, ecchymosis, brusing] }
injury:
  name: injury
  phrases: [injured, hurt myself, bashed, whacked, stubbed, injurd]
  hints: [trauma, banged, jammed]
tremor:
  name: shaking
  term: tremor
  phrases:
    - trembling
    - trembly
    - shakiness
    - shaky hands
    - shakey
    - 'hands {shake,are shaking,are shaky,tremble}'
    - the shakes
    - tremulous
    - shaky
    - 'hand {shakes,trembles}'
    - 'cant keep hands {still,steady}'
    - unsteady hands
    - quivering
  hints: [jittery, jitters]
sprain: { name: sprain, phrases: [sprained] }
strain: { name: pulled muscle, term: muscle strain, phrases: ['{strained,tore,torn,tweaked} muscle'] }
wound: { name: wound, phrases: [wound, split open] }
laceration:
  name: skin cut
  term: laceration
  phrases: ['{deep,bad,small,big,nasty,open} cut', gash, gashed, 'cut myself {on,with,shaving}', sliced open]
  hints: [a cut]
burn-injury:
  name: burn injury
  phrases: [burnt, '{burned,scalded} myself', '{first,second,third} degree burn', '{chemical,steam,oil,friction} burn']
  hints: [burned, scalded]
ulcer:
  name: open sore
  term: skin ulcer
  phrases: ['{sore,wound} {that ,}{wont heal,isnt healing,doesnt heal}', non healing sore]
  hints: [sores]
twitching: { name: twitching, phrases: [twitch, twitchy, fasciculations] }
irritation: { name: irritation, phrases: [irritated skin, skin is irritated, chafing, chafed] }
foreign-body: { name: stuck object, term: foreign body }
deformity: { name: deformity, phrases: [deformed, misshapen, bent out of shape] }
paralysis: { name: paralysis, phrases: [paralyzed, paralysed], hints: [cant move] }
abrasion:
  name: skin graze
  term: abrasion
  phrases: [grazed, 'skinned {knee,elbow}', road rash]
  hints: [scrape, scraped, graze]
nerve-pain: { name: nerve pain, term: neuropathic pain, phrases: [neuralgia] }
