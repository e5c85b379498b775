# English wordings for concepts/conditions-musculoskeletal.yaml. A hint only suggests its concept.
achilles-tendinitis: { name: Achilles tendinitis, phrases: [achilles tendonitis], hints: [achilles tendinopathy] }
ankle-fracture: { name: broken ankle, term: ankle fracture, phrases: ['{broke,fractured} {,left,right} ankle'] }
ankylosing-spondylitis: { name: ankylosing spondylitis }
anterior-cruciate-ligament-tear:
  name: torn ACL
  term: anterior cruciate ligament tear
  phrases: ['acl {tear,rupture}', '{tore,ruptured} acl']
arm-fracture: { name: broken arm, term: arm fracture, phrases: ['{broke,fractured} {,left,right} arm'] }
arthritis: { name: arthritis, phrases: [arthritic] }
bakers-cyst: { name: Baker's cyst, phrases: [popliteal cyst] }
bunion: { name: bunion, phrases: [hallux valgus] }
bursitis: { name: bursitis }
cervical-spondylosis: { name: cervical spondylosis }
clavicle-fracture:
  name: broken collarbone
  term: clavicle fracture
  phrases: ['{broke,broken,fractured} {collarbone,collar bone,clavicle}']
costochondritis: { name: costochondritis }
degenerative-disc-disease:
  name: degenerative disc disease
  phrases: [degenerative disk disease, '{disc,disk} degeneration', worn discs, ddd]
dermatomyositis: { name: dermatomyositis }
dupuytrens-contracture: { name: Dupuytren's contracture, phrases: ["dupuytren's {,disease}"] }
ehlers-danlos-syndrome: { name: Ehlers-Danlos syndrome, phrases: [ehlers-danlos], hints: [eds] }
fibromyalgia: { name: fibromyalgia, phrases: [fibro] }
fracture: { name: broken bone, term: fracture, phrases: ['{broke,fractured} bone', bone fracture] }
frozen-shoulder: { name: frozen shoulder, phrases: [adhesive capsulitis] }
ganglion-cyst: { name: ganglion cyst, hints: [ganglion] }
giant-cell-arteritis: { name: giant cell arteritis, phrases: [temporal arteritis, gca] }
gout: { name: gout, phrases: [gouty arthritis] }
herniated-disc:
  name: slipped disc
  term: herniated disc
  phrases: ['{slipped,herniated,prolapsed,ruptured} {disc,disk}', '{disc,disk} {herniation,prolapse}']
  hints: ['bulging {disc,disk}']
hip-dysplasia: { name: hip dysplasia }
hip-fracture: { name: broken hip, term: hip fracture, phrases: ['{broke,fractured} {,left,right} hip'] }
hip-osteoarthritis: { name: hip osteoarthritis, phrases: ['osteoarthritis {of,in} hip'] }
hypermobility: { name: hypermobility, phrases: [joint hypermobility, hypermobile, double-jointed] }
juvenile-arthritis: { name: juvenile arthritis, phrases: ['juvenile {idiopathic,rheumatoid} arthritis', jia] }
knee-osteoarthritis: { name: knee osteoarthritis, phrases: ['osteoarthritis {of,in} knee'] }
lateral-epicondylitis: { name: tennis elbow, term: lateral epicondylitis }
leg-fracture: { name: broken leg, term: leg fracture, phrases: ['{broke,fractured} {,left,right} leg'] }
lupus: { name: lupus }
marfan-syndrome: { name: Marfan syndrome, phrases: ["marfan's {,syndrome}"] }
medial-epicondylitis: { name: golfer's elbow, term: medial epicondylitis }
meniscal-tear:
  name: torn meniscus
  term: meniscal tear
  phrases: [meniscus tear, tore meniscus]
  hints: [torn cartilage]
osteoarthritis:
  name: osteoarthritis
  phrases: ['{osteo,degenerative,wear and tear} arthritis', degenerative joint disease, djd, osteoarthrosis]
  hints: [oa]
osteomyelitis: { name: bone infection, term: osteomyelitis }
osteopenia: { name: osteopenia, phrases: [osteopaenia, low bone density] }
osteoporosis: { name: osteoporosis, hints: ['{brittle,thin,thinning} bones'] }
pagets-disease-of-bone: { name: Paget's disease of bone, hints: ["paget's {,disease}"] }
pes-planus: { name: flat feet, term: pes planus, phrases: [flat foot, fallen arches] }
plantar-fasciitis: { name: plantar fasciitis }
polymyalgia-rheumatica: { name: polymyalgia rheumatica, phrases: [polymyalgia, pmr] }
pseudogout: { name: pseudogout, phrases: [pseudo-gout, cppd] }
psoriatic-arthritis: { name: psoriatic arthritis }
rheumatoid-arthritis: { name: rheumatoid arthritis, phrases: [rheumatoid], hints: [ra] }
rib-fracture: { name: broken rib, term: rib fracture, phrases: ['{broke,fractured,cracked} rib'] }
rotator-cuff-tear:
  name: rotator cuff tear
  phrases: [torn rotator cuff, tore rotator cuff]
  hints: ['rotator cuff {,injury,problem}']
sciatica: { name: sciatica, phrases: ['sciatic {,nerve} pain'] }
scleroderma: { name: scleroderma, phrases: [systemic sclerosis] }
scoliosis: { name: scoliosis, phrases: [curved spine], hints: [curvature of spine] }
septic-arthritis: { name: septic arthritis, phrases: ['{infected,septic} joint', joint infection] }
shoulder-dislocation: { name: dislocated shoulder, term: shoulder dislocation }
sjogrens-syndrome: { name: Sjogren's syndrome, phrases: ["sjogren's {,disease}", "sjögren's {,syndrome}"] }
spinal-fracture:
  name: spinal fracture
  phrases: ['vertebral {,compression} fracture', '{broken,fractured} {vertebra,vertebrae,spine}']
spinal-stenosis: { name: spinal stenosis, phrases: ['narrowing of {spine,spinal canal}', lumbar stenosis] }
spondylolisthesis: { name: spondylolisthesis }
spondylosis: { name: spondylosis }
systemic-lupus-erythematosus: { name: systemic lupus erythematosus, phrases: [sle, systemic lupus] }
temporomandibular-joint-disorder:
  name: TMJ disorder
  term: temporomandibular joint disorder
  phrases: ['tmj {,syndrome,dysfunction}', tmd]
tendinitis: { name: tendinitis, phrases: [tendonitis], hints: [tendinopathy] }
trigger-finger: { name: trigger finger, phrases: [trigger thumb] }
vasculitis: { name: vasculitis }
wrist-fracture: { name: broken wrist, term: wrist fracture, phrases: ['{broke,fractured} {,left,right} wrist'] }
