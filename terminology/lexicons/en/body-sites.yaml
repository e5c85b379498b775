# English wordings for concepts/body-sites.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
head: { name: head, phrases: [skull, noggin] }
scalp: { name: scalp }
forehead: { name: forehead, phrases: [front of head, brow] }
temple: { name: temple, term: temporal region }
back-of-head: { name: back of head, term: occiput, phrases: [base of skull] }
top-of-head: { name: top of head, term: vertex, phrases: [crown of head] }
face: { name: face, phrases: [facial] }
cheek: { name: cheek, phrases: [cheekbone] }
chin: { name: chin }
jaw: { name: jaw, phrases: [jawbone, jawline] }
jaw-joint: { name: jaw joint, term: temporomandibular joint }
eye: { name: eye, phrases: [eyeball, ocular] }
eyelid: { name: eyelid, phrases: [eye lid] }
upper-eyelid: { name: upper eyelid, phrases: [top eyelid] }
lower-eyelid: { name: lower eyelid, phrases: [bottom eyelid] }
eyebrow: { name: eyebrow }
eyelash: { name: eyelash, phrases: [lashes] }
around-eye: { name: area around the eye, term: periorbital region, phrases: ['{around,round,under} eye', eye socket] }
ear: { name: ear, phrases: [lughole] }
outer-ear: { name: outer ear, term: external ear, phrases: [earlobe, ear lobe, pinna] }
ear-canal: { name: ear canal, phrases: [inside ear] }
eardrum: { name: eardrum, term: tympanic membrane, phrases: [ear drum] }
inner-ear: { name: inner ear }
behind-ear: { name: area behind the ear, term: mastoid region, phrases: [behind ear] }
nose: { name: nose, phrases: [nasal, bridge of nose] }
nostril: { name: nostril }
sinus: { name: sinuses, term: paranasal sinuses, phrases: [sinus] }
mouth: { name: mouth }
lip: { name: lip }
lower-lip: { name: lower lip, phrases: [bottom lip] }
upper-lip: { name: upper lip, phrases: [top lip] }
tongue: { name: tongue, phrases: [tounge] }
tooth: { name: tooth, phrases: [teeth, molar, 'wisdom {tooth,teeth}', dental] }
gum: { name: gums, term: gingiva }
palate: { name: roof of the mouth, term: palate }
inner-cheek: { name: inside of the cheek, term: buccal mucosa, phrases: [inside cheek] }
throat: { name: throat, term: pharynx, phrases: [back of throat, throath, thoat, troat] }
tonsil: { name: tonsil }
uvula: { name: uvula }
voice-box: { name: voice box, term: larynx, phrases: [adams apple, vocal cords] }
windpipe: { name: windpipe, term: trachea }
salivary-gland: { name: salivary gland }
parotid-gland: { name: parotid gland, phrases: [parotid] }
under-jaw: { name: area under the jaw, term: submandibular region, phrases: ['under {jaw,chin}'] }
neck: { name: neck, phrases: [side of neck] }
back-of-neck: { name: back of the neck, term: posterior neck, phrases: [nape, nape of neck] }
front-of-neck: { name: front of the neck, term: anterior neck }
thyroid-gland: { name: thyroid gland }
lymph-node: { name: glands, term: lymph nodes, phrases: [lymph gland] }
trunk: { name: torso, term: trunk }
chest: { name: chest, phrases: [thorax] }
chest-wall: { name: chest wall, phrases: [chest muscle, pecs] }
breastbone: { name: breastbone, term: sternum, phrases: [breast bone] }
center-of-chest:
  name: middle of the chest
  term: central chest
  phrases: ['{center,centre} of chest', 'behind {breastbone,sternum}', substernal, retrosternal]
rib: { name: ribs, phrases: [rib cage, ribcage] }
collarbone: { name: collarbone, term: clavicle, phrases: [collar bone] }
heart: { name: heart }
lung: { name: lung }
breast: { name: breast, phrases: [boob] }
nipple: { name: nipple, phrases: [areola] }
armpit: { name: armpit, term: axilla, phrases: [underarm, arm pit, under arm] }
abdomen:
  name: belly
  term: abdomen
  phrases: [tummy, stomach, gut, abdominal, abdo, stomache, stomack, tumy, midsection, stomach area]
upper-abdomen:
  name: upper belly
  term: upper abdomen
  phrases:
    [
      'upper {stomach,tummy,abdominal}',
      'top of {belly,tummy,abdomen}',
      'above {belly button,navel}',
      '{under,below} ribs',
    ]
epigastrium:
  name: pit of the stomach
  term: epigastrium
  phrases:
    - epigastric
    - top of stomach
    - solar plexus
    - '{under,below} breastbone'
    - 'upper middle {belly,stomach,abdomen}'
right-upper-abdomen:
  name: upper right belly
  term: right upper quadrant
  phrases:
    - ruq
    - '{upper right,right upper,top right} {,side of ,part of }{belly,stomach,tummy,abdomen}'
    - '{under,below} right ribs'
left-upper-abdomen:
  name: upper left belly
  term: left upper quadrant
  phrases:
    - luq
    - '{upper left,left upper,top left} {,side of ,part of }{belly,stomach,tummy,abdomen}'
    - '{under,below} left ribs'
lower-abdomen:
  name: lower belly
  term: lower abdomen
  phrases:
    - 'lower {stomach,tummy,abdominal,gut}'
    - '{bottom,lower part} of {belly,stomach,tummy,abdomen}'
    - '{below,under} {belly button,navel}'
    - 'low {,down }in {belly,stomach,tummy}'
right-lower-abdomen:
  name: lower right belly
  term: right lower quadrant
  phrases:
    - rlq
    - right iliac fossa
    - '{lower right,right lower,bottom right} {,side of ,part of }{belly,stomach,tummy,abdomen}'
left-lower-abdomen:
  name: lower left belly
  term: left lower quadrant
  phrases:
    - llq
    - left iliac fossa
    - '{lower left,left lower,bottom left} {,side of ,part of }{belly,stomach,tummy,abdomen}'
suprapubic-region: { name: area above the pubic bone, term: suprapubic region, phrases: [suprapubic, above pubic bone] }
navel: { name: belly button, term: umbilicus, phrases: [navel, bellybutton, tummy button] }
abdominal-wall: { name: abdominal wall, phrases: ['{stomach,tummy,abdominal} muscles'] }
flank: { name: flank, phrases: [loin] }
kidney: { name: kidney, phrases: [kidney area] }
liver: { name: liver }
gallbladder: { name: gallbladder, phrases: [gall bladder] }
intestine: { name: intestines, phrases: [colon] }
esophagus: { name: gullet, term: esophagus, phrases: [oesophagus, food pipe] }
pelvis: { name: pelvis, phrases: [pelvic, pelvic area] }
bladder: { name: bladder }
urethra: { name: urethra, phrases: [pee hole] }
groin: { name: groin, phrases: [inguinal], hints: [crotch] }
genitals:
  name: genitals
  phrases: [genital, genitalia, private parts, privates, private area]
  hints: [down there, down below]
perineum: { name: perineum, phrases: [perineal, saddle area] }
penis: { name: penis, phrases: [penile, willy] }
glans: { name: tip of the penis, term: glans penis, phrases: [head of penis, glans] }
foreskin: { name: foreskin }
testicle: { name: testicle, phrases: [testes, testis, testicular, bollocks, testical], hints: [balls] }
scrotum: { name: scrotum, phrases: [scrotal, ball sack, ballsack] }
prostate: { name: prostate }
vagina: { name: vagina, phrases: [vaginal, front passage] }
vulva: { name: vulva, phrases: [vulval, vulvar] }
labia: { name: labia, phrases: [vaginal lips] }
uterus: { name: womb, term: uterus }
cervix: { name: cervix }
ovary: { name: ovary, phrases: [ovaries] }
anus: { name: anus, phrases: [anal, '{bum,butt} hole', butthole, bumhole] }
rectum: { name: back passage, term: rectum, phrases: [rectal] }
buttock: { name: buttock, phrases: [butt, bum, backside, glute, '{butt,bum} cheek'], hints: [bottom] }
back: { name: back }
upper-back:
  name: upper back
  phrases: ['{top,middle} of back', '{mid,middle} back', 'between {shoulder blades,shoulders}']
lower-back:
  name: lower back
  phrases:
    - low back
    - '{small,bottom,base,lower part} of back'
    - lumbar
    - 'lumbar {region,area}'
    - '{base,bottom} of spine'
spine: { name: spine, phrases: [backbone, spinal] }
lumbar-spine: { name: lumbar spine, phrases: [lower spine] }
thoracic-spine: { name: thoracic spine, phrases: [upper spine] }
sacroiliac-joint: { name: sacroiliac joint, phrases: [si joint] }
tailbone: { name: tailbone, term: coccyx, phrases: [tail bone] }
shoulder-blade: { name: shoulder blade, term: scapula, phrases: [shoulderblade] }
limb: { name: limbs, phrases: [extremities] }
arm: { name: arm, phrases: ['upper {limb,extremity}'] }
shoulder: { name: shoulder, phrases: [shoulder joint, sholder] }
upper-arm: { name: upper arm, phrases: [bicep, tricep, top of arm] }
elbow: { name: elbow, phrases: [elbow joint] }
forearm: { name: forearm, phrases: [lower arm] }
wrist: { name: wrist, phrases: [wrist joint] }
hand: { name: hand, phrases: [back of hand] }
palm: { name: palm, phrases: [palm of hand] }
finger: { name: finger, phrases: [fingertip, finger tip] }
thumb: { name: thumb, phrases: [base of thumb] }
index-finger: { name: index finger, phrases: [pointer finger, forefinger] }
middle-finger: { name: middle finger }
ring-finger: { name: ring finger }
little-finger: { name: little finger, phrases: [pinky, pinkie, pinky finger] }
knuckle: { name: knuckle, term: finger joint }
fingernail: { name: fingernail, phrases: [finger nail, thumbnail] }
leg: { name: leg, phrases: ['lower {limb,extremity}'] }
hip: { name: hip, phrases: [hip joint] }
thigh: { name: thigh, phrases: [upper leg, top of leg, quad] }
hamstring: { name: hamstring, phrases: [back of thigh] }
knee: { name: knee, phrases: [knee joint] }
kneecap: { name: kneecap, term: patella, phrases: [knee cap] }
back-of-knee: { name: back of the knee, term: popliteal fossa, phrases: [behind knee] }
lower-leg: { name: lower leg }
calf: { name: calf, phrases: [calves, calf muscle, back of lower leg] }
shin: { name: shin, phrases: [shinbone] }
ankle: { name: ankle, phrases: [ankle joint, ancle] }
achilles-tendon: { name: Achilles tendon, phrases: [achilles] }
foot: { name: foot, phrases: [feet, top of foot] }
heel: { name: heel }
sole: { name: sole of the foot, phrases: [soles, '{bottom,bottoms,soles} of {foot,feet}'] }
arch-of-foot: { name: arch of the foot, phrases: [instep, arches] }
ball-of-foot: { name: ball of the foot, term: forefoot, phrases: [balls of feet] }
toe: { name: toe, phrases: ['{little,pinky} toe'] }
big-toe: { name: big toe, term: great toe, phrases: [hallux] }
toenail: { name: toenail, phrases: [toe nail] }
joint: { name: joints }
muscle: { name: muscles, phrases: [muscular] }
bone: { name: bones }
tendon: { name: tendon }
skin: { name: skin }
hair: { name: hair }
nail: { name: nails }
diaper-area: { name: diaper area, phrases: [nappy area] }
stump: { name: stump }
whole-body: { name: whole body, phrases: [entire body, all over body] }
hard-palate: { name: hard palate }
soft-palate: { name: soft palate }
under-tongue: { name: floor of the mouth }
corner-of-mouth: { name: corner of the mouth }
nasal-septum: { name: nasal septum }
middle-ear: { name: middle ear }
white-of-eye: { name: white of the eye, term: sclera }
pupil: { name: pupil of the eye }
above-collarbone:
  name: area above the collarbone
  term: supraclavicular region
  phrases: ['above {collarbone,collar bone}']
trapezius: { name: trapezius, phrases: [trapezius muscle] }
around-navel:
  name: area around the belly button
  term: periumbilical region
  phrases: ['{around,round,near} {belly button,bellybutton,navel}', 'middle of {belly,tummy,stomach,abdomen}']
pubic-bone: { name: pubic bone, term: pubic symphysis, phrases: [pubic area] }
pelvic-floor: { name: pelvic floor }
around-anus: { name: area around the anus, term: perianal region, phrases: ['around {anus,back passage}', perianal] }
sacrum: { name: sacrum, phrases: [sacral] }
cervical-spine: { name: cervical spine }
point-of-elbow: { name: point of the elbow, term: olecranon, phrases: [tip of elbow] }
outer-ankle: { name: outer ankle, term: lateral malleolus, phrases: [outside of ankle] }
inner-ankle: { name: inner ankle, term: medial malleolus, phrases: [inside of ankle] }
toe-joint: { name: toe joint }
cuticle: { name: cuticle, phrases: [nail fold] }
vein: { name: veins }
