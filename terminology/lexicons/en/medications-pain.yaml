# English wordings for concepts/medications-pain.yaml. A hint only suggests its concept.
analgesic:
  name: painkiller
  term: analgesic
  phrases: ['pain {killer,reliever,medicine,medication,meds,tablet,pill}']
  hints: [pain relief]
nsaid:
  name: anti-inflammatory
  term: NSAID
  phrases:
    [
      anti-inflammatories,
      antiinflammatory,
      '{non-steroidal,nonsteroidal} {,anti-inflammatory,anti-inflammatories,anti-inflammatory drug}',
    ]
opioid: { name: opioid, phrases: [opiate, narcotic] }
triptan: { name: triptan }

acetaminophen:
  name: acetaminophen
  phrases: [paracetamol, Tylenol, Panadol, Calpol, Panamax, Dymadon, Disprol, APAP, Panadol Osteo]
allopurinol: { name: allopurinol, phrases: [Zyloprim, Zyloric, Progout] }
aspirin:
  name: aspirin
  phrases: ['{baby,low dose} aspirin', acetylsalicylic acid, Ecotrin, Disprin, Cartia aspirin, Astrix, Cardiprin, Aspro]
  hints: [ASA, Bayer]
celecoxib: { name: celecoxib, phrases: [Celebrex] }
codeine: { name: codeine }
diclofenac: { name: diclofenac, phrases: [Voltaren, Voltarol, Cataflam, Diclomax, Pennsaid] }
hydrocodone: { name: hydrocodone, phrases: [Hysingla, Zohydro] }
ibuprofen: { name: ibuprofen, phrases: [Advil, Motrin, Nurofen, Brufen, Ibugel, Ibuleve, Calprofen] }
meloxicam: { name: meloxicam, phrases: [Mobic] }
morphine: { name: morphine, phrases: [MS Contin, Oramorph, Zomorph, Sevredol, Kapanol, Ordine, Kadian], hints: [MST] }
naproxen: { name: naproxen, phrases: [Aleve, Naprosyn, Anaprox, Naprogesic, Naprelan] }
oxycodone:
  name: oxycodone
  phrases: [OxyContin, Endone, OxyNorm, Roxicodone, Shortec, Longtec, Xtampza]
  hints: [oxy]
sumatriptan: { name: sumatriptan, phrases: [Imitrex, Imigran] }
tramadol: { name: tramadol, phrases: [Ultram, Tramal, Zydol, Zamadol] }
