# English wordings for concepts/symptoms-musculoskeletal.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
joint-pain: { name: joint pain, phrases: [arthralgia, arthritic pain, '{achy,aching,sore,painful} joints'] }
joint-swelling: { name: joint swelling }
joint-stiffness: { name: joint stiffness }
back-pain:
  name: back pain
  phrases:
    - backache
    - back ache
    - bad back
    - '{put,threw,thrown} back out'
    - backpain
    - did back in
    - 'back {is,was} {killing me,playing up,acting up,out}'
    - '{sore,aching,achy} back'
    - 'back {trouble,pains}'
    - back went out
    - '{done,did,put} my back {in,out}'
low-back-pain: { name: lower back pain, term: low back pain, phrases: [lumbago, '{low,lower} backache'] }
neck-pain: { name: neck pain, phrases: [neckache, cervicalgia, crick in neck, cricked neck] }
neck-stiffness:
  name: stiff neck
  term: neck stiffness
  phrases:
    - '{cant,hard to,struggling to,difficult to} {turn,move,bend} neck'
    - cant turn head
    - nuchal rigidity
    - 'cant {put,touch} chin {to,on} chest'
    - 'neck {is,feels} {stiff,locked,rigid}'
    - 'neck {has ,}seized up'
    - '{stiffness,tightness} in neck'
muscle-aches:
  name: muscle aches
  term: myalgia
  phrases:
    - '{body,muscular} {aches,pains}'
    - bodyache
    - '{ache,aching,achy,achey,sore,hurt,hurts,pain,aches} {all over,everywhere}'
    - '{whole ,entire ,}body {aches,hurts,is aching,is sore}'
    - everything {hurts,aches}
    - aches and pains
    - '{feel,felt} achy'
    - '{generalized,generalised,general} aches'
    - '{flu like,all over} {aches,body aches}'
    - body {is,feels} {sore,achy}
    - sore body
    - muscles {ache,hurt,are sore}
    - '{sore,aching,achy} muscles'
    - '{whole,entire} body {aches,hurts,achy,sore}'
  hints: [achy, achey, aches, aching]
leg-pain: { name: leg pain }
arm-pain: { name: arm pain }
knee-pain: { name: knee pain, hints: ['{bad,dodgy} knee'] }
shoulder-pain: { name: shoulder pain }
hip-pain: { name: hip pain }
ankle-pain: { name: ankle pain }
wrist-pain: { name: wrist pain }
elbow-pain: { name: elbow pain }
hand-pain: { name: hand pain }
foot-pain: { name: foot pain }
fall:
  name: recent fall
  phrases:
    - '{had,took,having} a {fall,tumble,spill}'
    - '{fell,fallen,falling} {over,down stairs,downstairs}'
    - '{fell,fallen} {down,backwards}'
    - '{fell,fallen} {off,out of} {bike,bed,chair,horse,stool,wall,scooter,sofa,couch}'
    - 'fell {on,onto} {floor,ground,ice,stairs,steps}'
    - 'fell in {shower,bath,bathroom,kitchen,garden,street}'
    - '{slipped,tripped} and fell'
    - '{slipped,tripped} {over,on}'
    - '{bad,nasty,hard} fall'
  hints: [fall, fell, tripped]
upper-back-pain: { name: upper back pain, term: thoracic back pain }
shoulder-blade-pain: { name: shoulder blade pain, term: scapular pain }
tailbone-pain: { name: tailbone pain, term: coccygeal pain, phrases: [coccydynia] }
sacroiliac-pain: { name: sacroiliac pain }
buttock-pain: { name: buttock pain }
back-spasm: { name: back spasm }
chest-wall-pain: { name: chest wall pain }
rib-pain: { name: rib pain }
breastbone-pain: { name: breastbone pain, term: sternal pain }
armpit-pain: { name: armpit pain, term: axillary pain }
limb-pain: { name: limb pain }
forearm-pain: { name: forearm pain }
finger-pain: { name: finger pain }
thumb-pain: { name: thumb pain }
knuckle-pain: { name: knuckle pain }
thigh-pain: { name: thigh pain }
kneecap-pain: { name: kneecap pain, term: anterior knee pain }
heel-pain: { name: heel pain }
forefoot-pain: { name: pain in the ball of the foot, term: forefoot pain }
toe-pain: { name: toe pain }
big-toe-pain: { name: big toe pain, term: great toe pain }
bone-pain: { name: bone pain }
multiple-joint-pain:
  name: pain in several joints
  term: polyarthralgia
  phrases: ['all joints {hurt,ache}', 'pain in {all,multiple,many} joints']
growing-pains: { name: childhood growing pains }
knee-swelling: { name: knee swelling, phrases: ['{water,fluid} on knee'] }
arm-swelling: { name: arm swelling }
hand-swelling: { name: hand swelling }
finger-swelling: { name: finger swelling, phrases: [sausage fingers] }
toe-swelling: { name: toe swelling }
knee-stiffness: { name: knee stiffness }
hip-stiffness: { name: hip stiffness }
shoulder-stiffness: { name: shoulder stiffness }
hand-stiffness: { name: hand stiffness }
morning-stiffness: { name: morning stiffness }
muscle-stiffness: { name: muscle stiffness, phrases: [rigid muscles] }
muscle-tension: { name: muscle tension, phrases: ['{tense,tight} muscles', 'muscles {are,feel} tense'] }
leg-cramps: { name: leg cramps, phrases: ['{charley,charlie} horse'] }
calf-cramps: { name: calf cramps }
limited-movement:
  name: loss of joint movement
  term: limited range of motion
  phrases:
    - '{reduced,limited,restricted} range of {motion,movement}'
    - 'cant {bend,straighten} {knee,elbow,finger,wrist}'
joint-clicking:
  name: clicking in a joint
  term: joint clicking
  phrases:
    - '{clicking,popping,cracking,grinding,creaking} {joint,knee,shoulder}'
    - '{joint,knee,shoulder} {clicks,pops,grinds,creaks}'
    - crepitus
hip-clicking: { name: hip clicking, phrases: ['{clicking,clicky,snapping} hip'] }
joint-locking:
  name: locking of a joint
  term: joint locking
  phrases: ['{knee,elbow,finger,joint} {locks,keeps locking,locked up}']
knee-giving-way:
  name: giving way of the knee
  term: knee instability
  phrases: ['knee {gives,gave,giving,keeps giving} {way,out}', 'knee {buckles,keeps buckling}', unstable knee]
ankle-giving-way:
  name: giving way of the ankle
  term: ankle instability
  phrases: ['ankle {gives,gave,keeps giving} {way,out}']
shoulder-instability: { name: shoulder instability, phrases: ['shoulder {pops,keeps popping,slips} out'] }
limp: { name: limping, phrases: [hobbling, walk with a limp] }
difficulty-walking:
  name: trouble walking
  term: difficulty walking
  phrases: ['{trouble,difficulty,problems,hard time} walking', 'can {barely,hardly} walk']
  hints: [cant walk]
difficulty-standing:
  name: trouble standing
  term: difficulty standing
  phrases: ['can {barely,hardly} stand up', cant stand up]
height-loss: { name: loss of height, phrases: [getting shorter] }
foot-deformity: { name: foot deformity }
hand-deformity: { name: hand deformity }
leg-lump: { name: lump on the leg, term: leg mass }
foot-lump: { name: lump on the foot, term: foot mass }
finger-lump: { name: lump on the finger }
shoulder-lump: { name: lump on the shoulder, term: shoulder mass }
chest-lump: { name: lump on the chest, term: chest wall mass }
recurrent-falls:
  name: repeated falls
  term: recurrent falls
  phrases: ['keep falling {over,down}', '{frequent,several,multiple} falls']
fall-from-height:
  name: fall from a height
  phrases: ['fell {off,from} {roof,ladder,balcony,scaffold,scaffolding,height}']
neck-injury: { name: neck injury }
whiplash: { name: whiplash }
back-injury: { name: back injury }
chest-injury: { name: chest injury }
rib-injury: { name: rib injury }
arm-injury: { name: arm injury }
shoulder-injury: { name: shoulder injury }
elbow-injury: { name: elbow injury }
forearm-injury: { name: forearm injury }
wrist-injury: { name: wrist injury }
hand-injury: { name: hand injury }
finger-injury: { name: finger injury }
thumb-injury: { name: thumb injury }
leg-injury: { name: leg injury }
hip-injury: { name: hip injury }
groin-injury: { name: groin injury, phrases: [pulled groin] }
knee-injury: { name: knee injury, phrases: ['{twisted,wrenched} knee'] }
lower-leg-injury: { name: lower leg injury }
ankle-injury: { name: ankle injury, phrases: ['{twisted,rolled,turned,went over on} ankle'] }
foot-injury: { name: foot injury }
toe-injury: { name: toe injury }
ankle-sprain: { name: ankle sprain }
wrist-sprain: { name: wrist sprain }
knee-sprain: { name: knee sprain }
thumb-sprain: { name: thumb sprain }
back-strain:
  name: back strain
  phrases: ['{pulled,strained,tweaked,wrenched} {,lower }back muscle', '{strained,tweaked,wrenched} {,lower }back']
neck-strain: { name: neck strain, phrases: ['{strained,tweaked} neck'] }
hamstring-strain: { name: hamstring strain, phrases: [pulled hamstring] }
crush-injury: { name: crush injury, phrases: ['crushed {finger,hand,foot,toe,thumb}'] }
