# English wordings for concepts/symptoms-musculoskeletal.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
joint-pain: { name: joint pain, phrases: [arthralgia, arthritic pain] }
joint-swelling: { name: joint swelling }
joint-stiffness: { name: joint stiffness }
back-pain:
  name: back pain
  phrases: [backache, back ache, bad back, '{put,threw,thrown} back out', backpain, did back in]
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
muscle-aches:
  name: muscle aches
  term: myalgia
  phrases:
    - '{body,muscular} {aches,pains}'
    - bodyache
    - '{ache,aching,achy,achey,sore,hurt,hurts,pain,aches} {all over,everywhere}'
    - '{whole ,entire ,}body {aches,hurts,is aching,is sore}'
    - 'everything {hurts,aches}'
    - aches and pains
    - '{feel,felt} achy'
    - achiness
    - '{generalized,generalised,general} aches'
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
    - '{fell,fallen} {down,off,backwards,from}'
    - 'fell {on,onto} {floor,ground,ice,stairs,steps}'
    - 'fell in {shower,bath,bathroom,kitchen,garden,street}'
    - '{slipped,tripped} and fell'
    - '{slipped,tripped} {over,on}'
    - '{bad,nasty,hard} fall'
  hints: [fall, fell, tripped]
