# English wordings for concepts/medications-infection.yaml. A hint only suggests its concept.
antibiotic: { name: antibiotic, phrases: [anti-biotic, antibacterial, abx] }
cephalosporin: { name: cephalosporin }
macrolide: { name: macrolide }
penicillin: { name: penicillin, phrases: [pcn, penicillin antibiotic] }
quinolone: { name: quinolone, phrases: [fluoroquinolone] }
sulfonamide:
  name: sulfa drug
  term: sulfonamide
  phrases: ['{sulfa,sulpha} {,drug,antibiotic,medication}', sulphonamide]
  hints: ['{sulfur,sulphur} {,drug}']

amoxicillin: { name: amoxicillin, phrases: [amoxycillin, Amoxil, amox, Alphamox, Moxatag] }
azithromycin: { name: azithromycin, phrases: [Zithromax, z-pak, z-pack, zpak, zpack] }
cephalexin: { name: cephalexin, phrases: [cefalexin, Keflex, Ibilex, Ceporex] }
ciprofloxacin: { name: ciprofloxacin, phrases: [Cipro, Ciproxin, Ciloxan] }
clarithromycin: { name: clarithromycin, phrases: [Biaxin, Klacid, Klaricid] }
clavulanate: { name: clavulanate, phrases: [clavulanic acid] }
doxycycline: { name: doxycycline, phrases: [Vibramycin, Doryx, Oracea, Doxylin, doxy] }
erythromycin: { name: erythromycin, phrases: [Erythrocin, Erythroped, Eryc, E-Mycin] }
flucloxacillin: { name: flucloxacillin, phrases: [floxacillin, Floxapen, Flopen, Staphylex, fluclox] }
metronidazole: { name: metronidazole, phrases: [Flagyl, Metrogel, Rozex, Metrogyl] }
nitrofurantoin: { name: nitrofurantoin, phrases: [Macrobid, Macrodantin, Furadantin] }
sulfamethoxazole: { name: sulfamethoxazole, phrases: [sulphamethoxazole] }
trimethoprim: { name: trimethoprim, phrases: [Alprim, Triprim] }
