# Painkillers, anesthetics, muscle relaxants, and medicines for migraine and gout. Classes come first.
kind: medication
concepts:
  analgesic: { snomed: '373265006', display: Analgesic }
  anesthetic: { display: Anesthetic }
  general-anesthetic: { snomed: '373288007', display: General anesthetic, broader: [anesthetic] }
  local-anesthetic: { snomed: '373477003', display: Local anesthetic, broader: [anesthetic] }
  muscle-relaxant: { snomed: '372666009', display: Skeletal muscle relaxant }
  nsaid: { snomed: '372665008', display: Non-steroidal anti-inflammatory agent, broader: [analgesic] }
  opioid:
    { snomed: '404642006', display: Substance with opioid receptor agonist mechanism of action, broader: [analgesic] }
  triptan: { display: Triptan }

  acetaminophen: { rxnorm: '161', display: acetaminophen, broader: [analgesic] }
  allopurinol: { rxnorm: '519', display: allopurinol }
  aspirin: { rxnorm: '1191', display: aspirin, broader: [nsaid, antiplatelet] }
  atogepant: { rxnorm: '2571813', display: atogepant }
  baclofen: { rxnorm: '1292', display: baclofen, broader: [muscle-relaxant] }
  benzocaine: { rxnorm: '1399', display: benzocaine, broader: [local-anesthetic] }
  bupivacaine: { snomed: '387150008', display: Bupivacaine, broader: [local-anesthetic] }
  buprenorphine: { rxnorm: '1819', display: buprenorphine, broader: [opioid] }
  butalbital: { rxnorm: '19860', display: butalbital }
  cannabidiol: { rxnorm: '2045371', display: cannabidiol }
  capsaicin: { display: Capsaicin }
  carisoprodol: { rxnorm: '2101', display: carisoprodol, broader: [muscle-relaxant] }
  celecoxib: { rxnorm: '140587', display: celecoxib, broader: [nsaid] }
  codeine: { rxnorm: '2670', display: codeine, broader: [opioid] }
  colchicine: { rxnorm: '2683', display: colchicine }
  cyclobenzaprine: { rxnorm: '21949', display: cyclobenzaprine, broader: [muscle-relaxant] }
  diclofenac: { rxnorm: '3355', display: diclofenac, broader: [nsaid] }
  dihydrocodeine: { rxnorm: '23088', display: dihydrocodeine, broader: [opioid] }
  eletriptan: { rxnorm: '231049', display: eletriptan, broader: [triptan] }
  erenumab: { rxnorm: '2045613', display: erenumab }
  etodolac: { rxnorm: '24605', display: etodolac, broader: [nsaid] }
  etoricoxib: { display: Etoricoxib, broader: [nsaid] }
  febuxostat: { display: Febuxostat }
  fentanyl: { rxnorm: '4337', display: fentanyl, broader: [opioid] }
  fremanezumab: { rxnorm: '2056691', display: fremanezumab }
  galcanezumab: { rxnorm: '2058846', display: galcanezumab }
  hydrocodone: { rxnorm: '5489', display: hydrocodone, broader: [opioid] }
  hydromorphone: { rxnorm: '3423', display: hydromorphone, broader: [opioid] }
  ibuprofen: { rxnorm: '5640', display: ibuprofen, broader: [nsaid] }
  indomethacin: { rxnorm: '5781', display: indomethacin, broader: [nsaid] }
  ketamine: { rxnorm: '6130', display: ketamine }
  ketoprofen: { rxnorm: '6142', display: ketoprofen, broader: [nsaid] }
  ketorolac: { rxnorm: '35827', display: ketorolac, broader: [nsaid] }
  lidocaine: { rxnorm: '6387', display: lidocaine, broader: [local-anesthetic] }
  medical-cannabis: { display: Medical cannabis }
  mefenamic-acid: { rxnorm: '6693', display: mefenamic acid, broader: [nsaid] }
  meloxicam: { rxnorm: '41493', display: meloxicam, broader: [nsaid] }
  meperidine: { rxnorm: '6754', display: meperidine, broader: [opioid] }
  metaxalone: { rxnorm: '59078', display: metaxalone, broader: [muscle-relaxant] }
  methadone: { rxnorm: '6813', display: methadone, broader: [opioid] }
  methocarbamol: { rxnorm: '6845', display: methocarbamol, broader: [muscle-relaxant] }
  morphine: { rxnorm: '7052', display: morphine, broader: [opioid] }
  nabumetone: { rxnorm: '31448', display: nabumetone, broader: [nsaid] }
  naproxen: { rxnorm: '7258', display: naproxen, broader: [nsaid] }
  naratriptan: { rxnorm: '141366', display: naratriptan, broader: [triptan] }
  nefopam: { display: Nefopam, broader: [analgesic] }
  orphenadrine: { rxnorm: '7715', display: orphenadrine, broader: [muscle-relaxant] }
  oxycodone: { rxnorm: '7804', display: oxycodone, broader: [opioid] }
  oxymorphone: { rxnorm: '7814', display: oxymorphone, broader: [opioid] }
  piroxicam: { rxnorm: '8356', display: piroxicam, broader: [nsaid] }
  pizotifen: { display: Pizotifen }
  probenecid: { rxnorm: '8698', display: probenecid }
  propofol: { rxnorm: '8782', display: propofol, broader: [general-anesthetic] }
  quinine: { rxnorm: '9071', display: quinine }
  rimegepant: { rxnorm: '2282307', display: rimegepant }
  rizatriptan: { rxnorm: '88014', display: rizatriptan, broader: [triptan] }
  succinylcholine: { rxnorm: '10154', display: succinylcholine }
  sulindac: { rxnorm: '10237', display: sulindac, broader: [nsaid] }
  sumatriptan: { rxnorm: '37418', display: sumatriptan, broader: [triptan] }
  tapentadol: { rxnorm: '787390', display: tapentadol, broader: [opioid] }
  tizanidine: { rxnorm: '57258', display: tizanidine, broader: [muscle-relaxant] }
  tramadol: { rxnorm: '10689', display: tramadol, broader: [opioid] }
  ubrogepant: { rxnorm: '2268216', display: ubrogepant }
  zolmitriptan: { rxnorm: '135775', display: zolmitriptan, broader: [triptan] }
