# English wordings for concepts/medications-pain.yaml. A hint only suggests its concept.
analgesic:
  name: painkiller
  term: analgesic
  phrases: ['pain {killer,reliever,medicine,medication,meds,tablet,pill}']
  hints: [pain relief]
anesthetic: { name: anesthetic, phrases: [anaesthetic, anesthesia, anaesthesia] }
general-anesthetic: { name: general anesthetic, phrases: ['general {anaesthetic,anesthesia,anaesthesia}'] }
local-anesthetic:
  name: local anesthetic
  phrases: ['local {anaesthetic,anesthesia,anaesthesia}', 'dental {anesthetic,anaesthetic}']
  hints: [novocaine, novocain]
muscle-relaxant: { name: muscle relaxant, phrases: [muscle relaxer] }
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
  phrases: ['{baby,low dose} aspirin', acetylsalicylic acid, Ecotrin, Disprin, Astrix, Cardiprin, Aspro]
  hints: [ASA, Bayer]
atogepant: { name: atogepant, phrases: [Qulipta, Aquipta] }
baclofen: { name: baclofen, phrases: [Lioresal] }
benzocaine: { name: benzocaine }
bupivacaine: { name: bupivacaine, phrases: [Marcaine, Marcain] }
buprenorphine:
  name: buprenorphine
  phrases: [Butrans, Norspan, Subutex, Belbuca, Sublocade, Buvidal, Temgesic, Butec]
butalbital: { name: butalbital }
cannabidiol: { name: cannabidiol, phrases: ['CBD {,oil}', Epidiolex, Epidyolex] }
capsaicin: { name: capsaicin, phrases: [Zostrix, Qutenza, Zacin] }
carisoprodol: { name: carisoprodol, hints: [Soma] }
celecoxib: { name: celecoxib, phrases: [Celebrex] }
codeine: { name: codeine }
colchicine: { name: colchicine, phrases: [Colcrys, Colgout, Mitigare, Lengout] }
cyclobenzaprine: { name: cyclobenzaprine, phrases: [Flexeril, Amrix] }
diclofenac: { name: diclofenac, phrases: [Voltaren, Voltarol, Cataflam, Diclomax, Pennsaid] }
dihydrocodeine: { name: dihydrocodeine, phrases: [DF118, DHC Continus] }
eletriptan: { name: eletriptan, phrases: [Relpax] }
erenumab: { name: erenumab, phrases: [Aimovig] }
etodolac: { name: etodolac, phrases: [Lodine] }
etoricoxib: { name: etoricoxib, phrases: [Arcoxia] }
febuxostat: { name: febuxostat, phrases: [Uloric, Adenuric] }
fentanyl: { name: fentanyl, phrases: [Duragesic, Durogesic, Actiq, Matrifen] }
fremanezumab: { name: fremanezumab, phrases: [Ajovy] }
galcanezumab: { name: galcanezumab, phrases: [Emgality] }
hydrocodone: { name: hydrocodone, phrases: [Hysingla, Zohydro] }
hydromorphone: { name: hydromorphone, phrases: [Dilaudid, Jurnista, Palladone] }
ibuprofen: { name: ibuprofen, phrases: [Advil, Motrin, Nurofen, Brufen, Ibugel, Ibuleve, Calprofen] }
indomethacin: { name: indomethacin, phrases: [indometacin, Indocin, Indocid] }
ketamine: { name: ketamine, phrases: [Ketalar] }
ketoprofen: { name: ketoprofen, phrases: [Orudis, Oruvail] }
ketorolac: { name: ketorolac, phrases: [Toradol, Acular] }
lidocaine: { name: lidocaine, phrases: [lignocaine, Xylocaine, Lidoderm, Versatis] }
medical-cannabis: { name: medical cannabis, phrases: ['{medical,medicinal} {cannabis,marijuana}'] }
mefenamic-acid: { name: mefenamic acid, phrases: [Ponstan, Ponstel] }
meloxicam: { name: meloxicam, phrases: [Mobic] }
meperidine: { name: meperidine, phrases: [pethidine, Demerol] }
metaxalone: { name: metaxalone, phrases: [Skelaxin] }
methadone: { name: methadone, phrases: [Dolophine, Methadose, Physeptone] }
methocarbamol: { name: methocarbamol, phrases: [Robaxin] }
morphine: { name: morphine, phrases: [MS Contin, Oramorph, Zomorph, Sevredol, Kapanol, Ordine, Kadian], hints: [MST] }
nabumetone: { name: nabumetone, phrases: [Relafen, Relifex] }
naproxen: { name: naproxen, phrases: [Aleve, Naprosyn, Anaprox, Naprogesic, Naprelan] }
naratriptan: { name: naratriptan, phrases: [Amerge, Naramig] }
nefopam: { name: nefopam, phrases: [Acupan] }
orphenadrine: { name: orphenadrine, phrases: [Norflex] }
oxycodone:
  name: oxycodone
  phrases: [OxyContin, Endone, OxyNorm, Roxicodone, Shortec, Longtec, Xtampza]
  hints: [oxy]
oxymorphone: { name: oxymorphone, phrases: [Opana] }
piroxicam: { name: piroxicam, phrases: [Feldene] }
pizotifen: { name: pizotifen, phrases: [Sanomigran, Sandomigran] }
probenecid: { name: probenecid }
propofol: { name: propofol, phrases: [Diprivan] }
quinine: { name: quinine, phrases: ['quinine {sulfate,sulphate}', Qualaquin] }
rimegepant: { name: rimegepant, phrases: [Nurtec, Vydura] }
rizatriptan: { name: rizatriptan, phrases: [Maxalt] }
succinylcholine: { name: succinylcholine, phrases: [suxamethonium, Anectine, Scoline] }
sulindac: { name: sulindac, phrases: [Clinoril] }
sumatriptan: { name: sumatriptan, phrases: [Imitrex, Imigran] }
tapentadol: { name: tapentadol, phrases: [Nucynta, Palexia] }
tizanidine: { name: tizanidine, phrases: [Zanaflex] }
tramadol: { name: tramadol, phrases: [Ultram, Tramal, Zydol, Zamadol] }
ubrogepant: { name: ubrogepant, phrases: [Ubrelvy] }
zolmitriptan: { name: zolmitriptan, phrases: [Zomig] }
