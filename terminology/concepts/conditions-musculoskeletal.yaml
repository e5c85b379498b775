# Diseases and injuries of bones and joints, and rheumatic diseases.
kind: condition
concepts:
  achilles-tendinitis: { snomed: '11654001', display: Achilles tendinitis, broader: [tendinitis] }
  ankle-fracture: { snomed: '16114001', display: Fracture of ankle, broader: [fracture] }
  ankylosing-spondylitis: { snomed: '9631008', display: Ankylosing spondylitis }
  anterior-cruciate-ligament-tear: { snomed: '239725005', display: Rupture of anterior cruciate ligament }
  arm-fracture: { snomed: '23406007', display: Fracture of upper limb, broader: [fracture] }
  arthritis: { snomed: '3723001', display: Arthritis }
  bakers-cyst: { snomed: '240008008', display: Synovial cyst of knee }
  bunion: { snomed: '415692008', display: Bunion }
  bursitis: { snomed: '84017003', display: Bursitis, topics: [musculoskeletal, limb] }
  cervical-spondylosis: { snomed: '387800004', display: Cervical spondylosis, broader: [spondylosis] }
  clavicle-fracture: { snomed: '58150001', display: Fracture of clavicle, broader: [fracture] }
  costochondritis: { snomed: '64109004', display: Costal chondritis, topics: [musculoskeletal, chest] }
  degenerative-disc-disease: { snomed: '77547008', display: Degeneration of intervertebral disc }
  dermatomyositis: { snomed: '396230008', display: Dermatomyositis }
  dupuytrens-contracture: { snomed: '274142002', display: Dupuytren's contracture }
  ehlers-danlos-syndrome: { snomed: '398114001', display: Ehlers-Danlos syndrome }
  fibromyalgia: { snomed: '95417003', display: Primary fibromyalgia syndrome }
  fracture: { snomed: '125605004', display: Fracture of bone }
  frozen-shoulder: { snomed: '399114005', display: Adhesive capsulitis of shoulder, topics: [musculoskeletal, limb] }
  ganglion-cyst: { snomed: '445008009', display: Ganglion cyst }
  giant-cell-arteritis: { snomed: '400130008', display: Temporal arteritis, broader: [vasculitis] }
  gout: { snomed: '90560007', display: Gout, topics: [musculoskeletal, limb] }
  herniated-disc: { snomed: '73589001', display: Intervertebral disc prolapse, topics: [musculoskeletal, back] }
  hip-dysplasia: { display: Hip dysplasia }
  hip-fracture: { snomed: '263225007', display: Fracture of proximal end of femur, broader: [fracture] }
  hip-osteoarthritis: { snomed: '239872002', display: Osteoarthritis of hip, broader: [osteoarthritis] }
  hypermobility: { display: Hypermobility }
  juvenile-arthritis: { snomed: '410502007', display: Juvenile idiopathic arthritis, broader: [arthritis] }
  knee-osteoarthritis: { snomed: '239873007', display: Osteoarthritis of knee, broader: [osteoarthritis] }
  lateral-epicondylitis: { snomed: '202855006', display: Lateral epicondylitis, topics: [musculoskeletal, limb] }
  leg-fracture: { snomed: '46866001', display: Fracture of lower limb, broader: [fracture] }
  lupus: { snomed: '200936003', display: Lupus erythematosus, broader: [autoimmune-disease] }
  marfan-syndrome: { snomed: '19346006', display: Marfan's syndrome }
  medial-epicondylitis: { snomed: '53286005', display: Medial epicondylitis, topics: [musculoskeletal, limb] }
  meniscal-tear: { snomed: '239720000', display: Tear of meniscus of knee }
  osteoarthritis: { snomed: '396275006', display: Osteoarthritis, broader: [arthritis] }
  osteomyelitis: { snomed: '60168000', display: Osteomyelitis }
  osteopenia: { snomed: '312894000', display: Osteopenia }
  osteoporosis: { snomed: '64859006', display: Osteoporosis }
  pagets-disease-of-bone: { snomed: '2089002', display: Osteitis deformans }
  pes-planus: { snomed: '53226007', display: Talipes planus }
  plantar-fasciitis: { snomed: '202882003', display: Plantar fasciitis, topics: [musculoskeletal, limb] }
  polymyalgia-rheumatica: { snomed: '65323003', display: Polymyalgia rheumatica }
  pseudogout: { snomed: '201637001', display: Chondrocalcinosis due to pyrophosphate crystals }
  psoriatic-arthritis: { snomed: '156370009', display: Psoriatic arthritis, broader: [arthritis] }
  rheumatoid-arthritis: { snomed: '69896004', display: Rheumatoid arthritis, broader: [arthritis, autoimmune-disease] }
  rib-fracture: { snomed: '33737001', display: Fracture of rib, broader: [fracture] }
  rotator-cuff-tear:
    { snomed: '926335004', display: Rupture of rotator cuff of shoulder, topics: [musculoskeletal, limb] }
  sciatica: { snomed: '23056005', display: Sciatica, topics: [musculoskeletal, back] }
  scleroderma: { snomed: '89155008', display: Systemic sclerosis }
  scoliosis: { snomed: '298382003', display: Scoliosis deformity of spine }
  septic-arthritis: { snomed: '396234004', display: Infective arthritis, broader: [arthritis] }
  shoulder-dislocation: { snomed: '417076003', display: Dislocation of shoulder joint }
  sjogrens-syndrome: { snomed: '83901003', display: "Sjögren's syndrome", broader: [autoimmune-disease] }
  spinal-fracture: { snomed: '50448004', display: Fracture of vertebral column, broader: [fracture] }
  spinal-stenosis: { snomed: '76107001', display: Spinal stenosis }
  spondylolisthesis: { snomed: '274152003', display: Spondylolisthesis }
  spondylosis: { snomed: '8847002', display: Spondylosis }
  systemic-lupus-erythematosus: { snomed: '55464009', display: Systemic lupus erythematosus, broader: [lupus] }
  temporomandibular-joint-disorder: { snomed: '41888000', display: Temporomandibular joint disorder }
  tendinitis: { snomed: '34840004', display: Tendinitis, topics: [musculoskeletal, limb] }
  trigger-finger: { snomed: '1539003', display: Acquired trigger finger, topics: [musculoskeletal, limb] }
  vasculitis: { snomed: '31996006', display: Vasculitis }
  wrist-fracture: { display: Wrist fracture, broader: [fracture] }
