# English wordings for concepts/medications-infection.yaml. A hint only suggests its concept.
aminoglycoside: { name: aminoglycoside }
antibiotic: { name: antibiotic, phrases: [anti-biotic, antibacterial, abx] }
antifungal: { name: antifungal, phrases: [anti-fungal] }
antimalarial: { name: antimalarial, phrases: [anti-malarial, 'malaria {tablet,pill}'] }
antiretroviral:
  name: HIV medicine
  term: antiretroviral
  phrases: ['hiv {medication,meds,tablet,treatment}', antiretroviral therapy]
  hints: [prep]
antiviral: { name: antiviral, phrases: [anti-viral] }
cephalosporin: { name: cephalosporin }
covid-19-vaccine: { name: COVID-19 vaccine, phrases: ['covid {vaccine,shot,jab,vaccination,booster}'] }
hepatitis-b-vaccine: { name: hepatitis B vaccine, phrases: ['{hepatitis,hep} b {vaccine,shot,jab,vaccination}'] }
hpv-vaccine: { name: HPV vaccine, phrases: ['hpv {shot,jab,vaccination}', Gardasil] }
influenza-vaccine: { name: flu vaccine, term: influenza vaccine, phrases: ['flu {shot,jab,vaccination}'] }
macrolide: { name: macrolide }
mmr-vaccine: { name: MMR vaccine, phrases: [mmr] }
penicillin: { name: penicillin, phrases: [pcn, penicillin antibiotic] }
pneumococcal-vaccine:
  name: pneumonia vaccine
  term: pneumococcal vaccine
  phrases: ['pneumonia {shot,jab,vaccination}', Pneumovax, Prevnar, Prevenar]
quinolone: { name: quinolone, phrases: [fluoroquinolone] }
shingles-vaccine: { name: shingles vaccine, phrases: ['shingles {shot,jab,vaccination}', Shingrix, Zostavax] }
sulfonamide:
  name: sulfa drug
  term: sulfonamide
  phrases: ['{sulfa,sulpha} {,drug,antibiotic,medication}', sulphonamide]
  hints: ['{sulfur,sulphur} {,drug}']
tetanus-vaccine: { name: tetanus vaccine, phrases: ['tetanus {shot,jab,injection,booster,toxoid}'] }
tetracycline-antibiotic: { name: tetracycline antibiotic, phrases: [tetracyclines] }
vaccine: { name: vaccine, phrases: [vaccination, immunization, immunisation] }

abacavir: { name: abacavir, phrases: [Ziagen] }
acyclovir: { name: acyclovir, phrases: [aciclovir, Zovirax] }
amoxicillin: { name: amoxicillin, phrases: [amoxycillin, Amoxil, amox, Alphamox, Moxatag] }
ampicillin: { name: ampicillin, phrases: [Principen, Penbritin] }
atovaquone: { name: atovaquone, phrases: [Mepron] }
azithromycin: { name: azithromycin, phrases: [Zithromax, z-pak, z-pack, zpak, zpack] }
bacitracin: { name: bacitracin }
bictegravir: { name: bictegravir }
cefaclor: { name: cefaclor, phrases: [Ceclor, Distaclor] }
cefadroxil: { name: cefadroxil, phrases: [Duricef] }
cefazolin: { name: cefazolin, phrases: [cephazolin, Ancef, Kefzol] }
cefdinir: { name: cefdinir, phrases: [Omnicef] }
cefixime: { name: cefixime, phrases: [Suprax] }
cefpodoxime: { name: cefpodoxime, phrases: [Vantin] }
cefprozil: { name: cefprozil, phrases: [Cefzil] }
ceftriaxone: { name: ceftriaxone, phrases: [Rocephin] }
cefuroxime: { name: cefuroxime, phrases: [Ceftin, Zinnat, Zinacef] }
cephalexin: { name: cephalexin, phrases: [cefalexin, Keflex, Ibilex, Ceporex] }
chloramphenicol: { name: chloramphenicol, phrases: [Chlorsig, Chloromycetin] }
chloroquine: { name: chloroquine, phrases: [Aralen, Avloclor] }
ciprofloxacin: { name: ciprofloxacin, phrases: [Cipro, Ciproxin, Ciloxan] }
clarithromycin: { name: clarithromycin, phrases: [Biaxin, Klacid, Klaricid] }
clavulanate: { name: clavulanate, phrases: [clavulanic acid] }
clindamycin: { name: clindamycin, phrases: [Cleocin, Dalacin] }
clotrimazole: { name: clotrimazole, phrases: [Canesten], hints: [Lotrimin] }
dapsone: { name: dapsone, phrases: [Aczone] }
dicloxacillin: { name: dicloxacillin, phrases: [Distaph, Dynapen] }
dolutegravir: { name: dolutegravir, phrases: [Tivicay] }
doxycycline: { name: doxycycline, phrases: [Vibramycin, Doryx, Oracea, Doxylin, doxy] }
emtricitabine: { name: emtricitabine, phrases: [Emtriva] }
entecavir: { name: entecavir, phrases: [Baraclude] }
erythromycin: { name: erythromycin, phrases: [Erythrocin, Erythroped, Eryc, E-Mycin] }
ethambutol: { name: ethambutol, phrases: [Myambutol] }
famciclovir: { name: famciclovir, phrases: [Famvir] }
flucloxacillin: { name: flucloxacillin, phrases: [floxacillin, Floxapen, Flopen, Staphylex, fluclox] }
fluconazole: { name: fluconazole, phrases: [Diflucan] }
fosfomycin: { name: fosfomycin, phrases: [Monurol, Monuril] }
fusidic-acid: { name: fusidic acid, phrases: [Fucidin, Fucithalmic] }
gentamicin: { name: gentamicin, phrases: [gentamycin, Garamycin] }
isoniazid: { name: isoniazid }
itraconazole: { name: itraconazole, phrases: [Sporanox] }
ivermectin: { name: ivermectin, phrases: [Stromectol, Soolantra] }
ketoconazole: { name: ketoconazole, phrases: [Nizoral] }
lamivudine: { name: lamivudine, phrases: [Epivir] }
levofloxacin: { name: levofloxacin, phrases: [Levaquin, Tavanic] }
linezolid: { name: linezolid, phrases: [Zyvox] }
lymecycline: { name: lymecycline, phrases: [Tetralysal] }
mebendazole: { name: mebendazole, phrases: [Vermox, Ovex] }
mefloquine: { name: mefloquine, phrases: [Lariam] }
meropenem: { name: meropenem, phrases: [Merrem, Meronem] }
methenamine: { name: methenamine, phrases: [Hiprex, methenamine hippurate] }
metronidazole: { name: metronidazole, phrases: [Flagyl, Metrogel, Rozex, Metrogyl] }
miconazole: { name: miconazole, phrases: [Monistat, Daktarin] }
minocycline: { name: minocycline, phrases: [Minocin, Solodyn, Minomycin] }
molnupiravir: { name: molnupiravir, phrases: [Lagevrio] }
moxifloxacin: { name: moxifloxacin, phrases: [Avelox, Vigamox] }
mupirocin: { name: mupirocin, phrases: [Bactroban] }
neomycin: { name: neomycin }
nirmatrelvir: { name: nirmatrelvir }
nitrofurantoin: { name: nitrofurantoin, phrases: [Macrobid, Macrodantin, Furadantin] }
norfloxacin: { name: norfloxacin, phrases: [Noroxin] }
nystatin: { name: nystatin, phrases: [Nilstat, Nystan, Mycostatin] }
ofloxacin: { name: ofloxacin, phrases: [Floxin, Ocuflox, Tarivid] }
oseltamivir: { name: oseltamivir, phrases: [Tamiflu] }
oxytetracycline: { name: oxytetracycline }
penicillin-g: { name: penicillin G, phrases: [benzylpenicillin, Bicillin, benzathine penicillin] }
penicillin-v: { name: penicillin V, phrases: [phenoxymethylpenicillin, penicillin vk, 'pen {v,vk}', Cilicaine VK] }
permethrin: { name: permethrin, phrases: [Elimite, Lyclear] }
piperacillin: { name: piperacillin }
pivmecillinam: { name: pivmecillinam, phrases: [Selexid, Pivya] }
polymyxin-b: { name: polymyxin B, phrases: [polymyxin] }
proguanil: { name: proguanil, phrases: [Paludrine] }
rifampin: { name: rifampin, phrases: [rifampicin, Rifadin] }
rifaximin: { name: rifaximin, phrases: [Xifaxan, Targaxan] }
ritonavir: { name: ritonavir, phrases: [Norvir] }
roxithromycin: { name: roxithromycin, phrases: [Rulide, Biaxsig] }
sulfadiazine: { name: sulfadiazine, phrases: [sulphadiazine] }
sulfamethoxazole: { name: sulfamethoxazole, phrases: [sulphamethoxazole] }
tazobactam: { name: tazobactam }
tenofovir: { name: tenofovir, phrases: [Viread, Vemlidy] }
terbinafine: { name: terbinafine, phrases: [Lamisil] }
tetracycline: { name: tetracycline, phrases: [Sumycin] }
tinidazole: { name: tinidazole, phrases: [Tindamax, Fasigyn] }
tobramycin: { name: tobramycin, phrases: [Tobrex] }
trimethoprim: { name: trimethoprim, phrases: [Alprim, Triprim] }
valacyclovir: { name: valacyclovir, phrases: [valaciclovir, Valtrex] }
vancomycin: { name: vancomycin, phrases: [Vancocin, vanco] }
