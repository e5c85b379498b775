# English wordings for concepts/medications-neurology.yaml. A hint only suggests its concept.
anticonvulsant:
  name: epilepsy medicine
  term: anticonvulsant
  phrases: [antiepileptic, anti-epileptic, '{seizure,anti-seizure,epilepsy} {tablet,pill,medicine,medication,meds}']

amantadine: { name: amantadine, phrases: [Symmetrel, Gocovri] }
benserazide: { name: benserazide }
benztropine: { name: benztropine, phrases: [benzatropine, Cogentin] }
betahistine: { name: betahistine, phrases: [Serc] }
botulinum-toxin: { name: botulinum toxin, phrases: [Botox, Dysport] }
brivaracetam: { name: brivaracetam, phrases: [Briviact] }
carbamazepine: { name: carbamazepine, phrases: [Tegretol, Carbatrol] }
carbidopa: { name: carbidopa, phrases: [Lodosyn] }
dimethyl-fumarate: { name: dimethyl fumarate, phrases: [Tecfidera] }
donepezil: { name: donepezil, phrases: [Aricept] }
entacapone: { name: entacapone, phrases: [Comtan, Comtess] }
ethosuximide: { name: ethosuximide, phrases: [Zarontin] }
fingolimod: { name: fingolimod, phrases: [Gilenya] }
gabapentin: { name: gabapentin, phrases: [Neurontin, Gralise] }
galantamine: { name: galantamine, phrases: [Razadyne, Reminyl] }
glatiramer: { name: glatiramer, phrases: [Copaxone] }
lacosamide: { name: lacosamide, phrases: [Vimpat] }
lamotrigine: { name: lamotrigine, phrases: [Lamictal] }
levetiracetam: { name: levetiracetam, phrases: [Keppra] }
levodopa: { name: levodopa, phrases: [l-dopa] }
memantine: { name: memantine, phrases: [Namenda, Ebixa] }
natalizumab: { name: natalizumab, phrases: [Tysabri] }
ocrelizumab: { name: ocrelizumab, phrases: [Ocrevus] }
oxcarbazepine: { name: oxcarbazepine, phrases: [Trileptal] }
perampanel: { name: perampanel, phrases: [Fycompa] }
phenobarbital: { name: phenobarbital, phrases: [phenobarbitone] }
phenytoin: { name: phenytoin, phrases: [Dilantin, Epanutin] }
pramipexole: { name: pramipexole, phrases: [Mirapex, Mirapexin, Sifrol] }
pregabalin: { name: pregabalin, phrases: [Lyrica] }
primidone: { name: primidone, phrases: [Mysoline] }
procyclidine: { name: procyclidine, phrases: [Kemadrin] }
pyridostigmine: { name: pyridostigmine, phrases: [Mestinon] }
rasagiline: { name: rasagiline, phrases: [Azilect] }
riluzole: { name: riluzole, phrases: [Rilutek] }
rivastigmine: { name: rivastigmine, phrases: [Exelon] }
ropinirole: { name: ropinirole, phrases: [Requip] }
rotigotine: { name: rotigotine, phrases: [Neupro] }
selegiline: { name: selegiline, phrases: [Eldepryl, Emsam] }
topiramate: { name: topiramate, phrases: [Topamax, Trokendi] }
valproate:
  name: valproate
  phrases: ['{sodium,semisodium} valproate', valproic acid, divalproex, Depakote, Epilim, Depakene, Valpro]
zonisamide: { name: zonisamide, phrases: [Zonegran] }
