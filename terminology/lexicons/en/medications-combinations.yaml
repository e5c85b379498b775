# English wordings for concepts/medications-combinations.yaml. A hint only suggests its concept.
acetaminophen-aspirin-caffeine:
  name: acetaminophen/aspirin/caffeine
  phrases: ['Excedrin {,Migraine}', Anadin Extra]
acetaminophen-butalbital-caffeine: { name: acetaminophen/butalbital/caffeine, phrases: [Fioricet, Esgic] }
acetaminophen-caffeine:
  name: acetaminophen/caffeine
  phrases: [Panadol Extra, Excedrin Tension Headache, caffeine/acetaminophen]
acetaminophen-codeine:
  name: acetaminophen/codeine
  phrases:
    [
      co-codamol,
      cocodamol,
      'Panadeine {,Forte}',
      Solpadol,
      Zapain,
      Kapake,
      '{Tylenol,paracetamol,acetaminophen} with codeine',
      Tylenol number 3,
      paracetamol/codeine,
      codeine/acetaminophen,
    ]
  hints: [Tylenol 3, Solpadeine]
acetaminophen-dihydrocodeine:
  name: acetaminophen/dihydrocodeine
  phrases: [co-dydramol, codydramol, Paramol, Remedeine, dihydrocodeine/acetaminophen]
acetaminophen-diphenhydramine:
  name: acetaminophen/diphenhydramine
  phrases: [Tylenol PM, Panadol Night, diphenhydramine/acetaminophen]
acetaminophen-hydrocodone:
  name: acetaminophen/hydrocodone
  phrases:
    [Vicodin, Norco, Lortab, Lorcet, hydrocodone/acetaminophen, acetaminophen-hydrocodone, hydrocodone-acetaminophen]
acetaminophen-ibuprofen:
  name: combined acetaminophen and ibuprofen
  phrases: [Nuromol, Maxigesic, Combogesic, Advil Dual Action]
acetaminophen-oxycodone:
  name: acetaminophen/oxycodone
  phrases: [Percocet, Endocet, Roxicet, oxycodone/acetaminophen, acetaminophen-oxycodone, oxycodone-acetaminophen]
acetaminophen-tramadol: { name: acetaminophen/tramadol, phrases: [Ultracet, Tramacet, Zaldiar, tramadol/acetaminophen] }
adapalene-benzoyl-peroxide: { name: adapalene/benzoyl peroxide, phrases: [Epiduo, benzoyl peroxide/adapalene] }
albuterol-ipratropium: { name: albuterol/ipratropium, phrases: [Combivent, DuoNeb, ipratropium/albuterol] }
amiloride-furosemide: { name: amiloride/furosemide, phrases: [co-amilofruse, Frumil, furosemide/amiloride] }
amlodipine-atorvastatin: { name: amlodipine/atorvastatin, phrases: [Caduet, atorvastatin/amlodipine] }
amlodipine-benazepril: { name: amlodipine/benazepril, phrases: [Lotrel, benazepril/amlodipine] }
amlodipine-olmesartan: { name: amlodipine/olmesartan, phrases: [Azor, Sevikar, olmesartan/amlodipine] }
amlodipine-perindopril: { name: amlodipine/perindopril, phrases: [Coveram, Prestalia, Reaptan, perindopril/amlodipine] }
amlodipine-valsartan: { name: amlodipine/valsartan, phrases: [Exforge, valsartan/amlodipine] }
amoxicillin-clavulanate:
  name: amoxicillin/clavulanate
  phrases:
    [
      'Augmentin {,Duo,Duo Forte}',
      co-amoxiclav,
      coamoxiclav,
      amox-clav,
      amoxiclav,
      Clavulin,
      Curam,
      'amoxicillin {and,with,} clavulanic acid',
      'amoxicillin {and,with} clavulanate',
      clavulanate/amoxicillin,
      amoxicillin-clavulanate,
      clavulanate-amoxicillin,
    ]
amphetamine-dextroamphetamine:
  name: amphetamine/dextroamphetamine
  phrases:
    [
      'Adderall {,XR}',
      Mydayis,
      '{,mixed} amphetamine salts',
      dextroamphetamine/amphetamine,
      amphetamine-dextroamphetamine,
      dextroamphetamine-amphetamine,
    ]
aspirin-dipyridamole: { name: aspirin/dipyridamole, phrases: [Aggrenox, Asasantin, dipyridamole/aspirin] }
atovaquone-proguanil:
  name: atovaquone/proguanil
  phrases: [Malarone, proguanil/atovaquone, atovaquone-proguanil, proguanil-atovaquone]
atropine-diphenoxylate: { name: atropine/diphenoxylate, phrases: [Lomotil, co-phenotrope, diphenoxylate/atropine] }
azelastine-fluticasone: { name: azelastine/fluticasone, phrases: [Dymista, fluticasone/azelastine] }
bacitracin-neomycin-polymyxin-b:
  name: bacitracin/neomycin/polymyxin B
  phrases: [Neosporin, 'triple antibiotic {ointment,cream}']
beclomethasone-formoterol:
  name: beclomethasone/formoterol
  phrases: [Fostair, Luforbec, formoterol/beclomethasone, beclomethasone-formoterol, formoterol-beclomethasone]
beclomethasone-formoterol-glycopyrrolate: { name: beclomethasone/formoterol/glycopyrrolate, phrases: [Trimbow] }
benserazide-levodopa:
  name: benserazide/levodopa
  phrases: [Madopar, co-beneldopa, levodopa/benserazide, benserazide-levodopa, levodopa-benserazide]
benzoyl-peroxide-clindamycin:
  name: benzoyl peroxide/clindamycin
  phrases: [Duac, BenzaClin, clindamycin/benzoyl peroxide]
betamethasone-calcipotriene:
  name: betamethasone/calcipotriene
  phrases: [Dovobet, Daivobet, Enstilar, Taclonex, calcipotriene/betamethasone]
betamethasone-clotrimazole:
  name: betamethasone/clotrimazole
  phrases: [Lotrisone, Lotriderm, clotrimazole/betamethasone]
biktarvy: { name: Biktarvy }
bisoprolol-hydrochlorothiazide:
  name: bisoprolol/hydrochlorothiazide
  phrases: [Ziac, hydrochlorothiazide/bisoprolol]
brimonidine-timolol: { name: brimonidine/timolol, phrases: [Combigan, timolol/brimonidine] }
budesonide-formoterol:
  name: budesonide/formoterol
  phrases: [Symbicort, DuoResp, Breyna, Fobumix, formoterol/budesonide, budesonide-formoterol, formoterol-budesonide]
budesonide-formoterol-glycopyrrolate: { name: budesonide/formoterol/glycopyrrolate, phrases: [Breztri, Trixeo] }
buprenorphine-naloxone:
  name: buprenorphine/naloxone
  phrases: [Suboxone, Zubsolv, naloxone/buprenorphine, buprenorphine-naloxone, naloxone-buprenorphine]
bupropion-naltrexone: { name: bupropion/naltrexone, phrases: [Contrave, Mysimba, naltrexone/bupropion] }
calcium-with-vitamin-d:
  name: calcium with vitamin D
  phrases: [Adcal-D3, Calcichew D3, Accrete D3, calcium plus vitamin d]
candesartan-hydrochlorothiazide:
  name: candesartan/hydrochlorothiazide
  phrases: ['Atacand {HCT,Plus}', hydrochlorothiazide/candesartan]
carbidopa-entacapone-levodopa: { name: carbidopa/entacapone/levodopa, phrases: [Stalevo, Sastravi] }
carbidopa-levodopa:
  name: carbidopa/levodopa
  phrases: [Sinemet, co-careldopa, Rytary, Kinson, levodopa/carbidopa, carbidopa-levodopa, levodopa-carbidopa]
cetirizine-pseudoephedrine: { name: cetirizine/pseudoephedrine, phrases: [Zyrtec-D, pseudoephedrine/cetirizine] }
clotrimazole-hydrocortisone:
  name: clotrimazole/hydrocortisone
  phrases: [Canesten HC, Hydrozole, hydrocortisone/clotrimazole]
codeine-ibuprofen: { name: codeine/ibuprofen, phrases: [ibuprofen/codeine], hints: [Nurofen Plus] }
conjugated-estrogens-medroxyprogesterone:
  name: conjugated estrogens/medroxyprogesterone
  phrases: [Prempro, Premique, medroxyprogesterone/conjugated estrogens]
dapagliflozin-metformin: { name: dapagliflozin/metformin, phrases: [Xigduo, metformin/dapagliflozin] }
descovy: { name: Descovy }
desogestrel-ethinyl-estradiol:
  name: desogestrel/ethinyl estradiol
  phrases:
    [
      Marvelon,
      Gedarel,
      Mercilon,
      ethinyl estradiol/desogestrel,
      desogestrel-ethinyl estradiol,
      ethinyl estradiol-desogestrel,
    ]
dextromethorphan-guaifenesin:
  name: dextromethorphan/guaifenesin
  phrases: ['{Mucinex,Robitussin} DM', guaifenesin/dextromethorphan]
diclofenac-misoprostol: { name: diclofenac/misoprostol, phrases: [Arthrotec, misoprostol/diclofenac] }
diphenhydramine-ibuprofen:
  name: diphenhydramine/ibuprofen
  phrases: ['{Advil,Motrin} PM', ibuprofen/diphenhydramine]
docusate-senna: { name: docusate/senna, phrases: ['Coloxyl {with,and} Senna', Senokot-S, Senna-S, senna/docusate] }
dorzolamide-timolol: { name: dorzolamide/timolol, phrases: [Cosopt, timolol/dorzolamide] }
dovato: { name: Dovato }
drospirenone-ethinyl-estradiol:
  name: drospirenone/ethinyl estradiol
  phrases:
    [
      Yaz,
      Ocella,
      Yasmin pill,
      ethinyl estradiol/drospirenone,
      drospirenone-ethinyl estradiol,
      ethinyl estradiol-drospirenone,
    ]
  hints: [Yasmin]
dutasteride-tamsulosin: { name: dutasteride/tamsulosin, phrases: [Jalyn, Duodart, Combodart, tamsulosin/dutasteride] }
empagliflozin-metformin: { name: empagliflozin/metformin, phrases: [Synjardy, Jardiamet, metformin/empagliflozin] }
emtricitabine-tenofovir: { name: emtricitabine/tenofovir, phrases: [tenofovir/emtricitabine] }
esomeprazole-naproxen: { name: esomeprazole/naproxen, phrases: [Vimovo, naproxen/esomeprazole] }
estradiol-norethindrone:
  name: estradiol/norethindrone
  phrases: ['Evorel {Conti,Sequi}', Estalis, Kliovance, CombiPatch, Activella, Elleste Duet, norethindrone/estradiol]
ethinyl-estradiol-levonorgestrel:
  name: ethinyl estradiol/levonorgestrel
  phrases:
    [
      Microgynon,
      Rigevidon,
      Levlen,
      Ovranette,
      Seasonique,
      Alesse,
      Aviane,
      levonorgestrel/ethinyl estradiol,
      ethinyl estradiol-levonorgestrel,
      levonorgestrel-ethinyl estradiol,
    ]
ethinyl-estradiol-norethindrone:
  name: ethinyl estradiol/norethindrone
  phrases:
    [
      '{,Lo} Loestrin',
      Junel,
      Microgestin,
      Brevinor,
      Norimin,
      norethindrone/ethinyl estradiol,
      ethinyl estradiol-norethindrone,
      norethindrone-ethinyl estradiol,
    ]
ethinyl-estradiol-norgestimate:
  name: ethinyl estradiol/norgestimate
  phrases:
    [
      Sprintec,
      Tri-Sprintec,
      Ortho Tri-Cyclen,
      Cilest,
      Cilique,
      norgestimate/ethinyl estradiol,
      ethinyl estradiol-norgestimate,
      norgestimate-ethinyl estradiol,
    ]
ezetimibe-simvastatin: { name: ezetimibe/simvastatin, phrases: [Vytorin, Inegy, simvastatin/ezetimibe] }
fexofenadine-pseudoephedrine: { name: fexofenadine/pseudoephedrine, phrases: [Allegra-D, pseudoephedrine/fexofenadine] }
fluticasone-formoterol:
  name: fluticasone/formoterol
  phrases: [Flutiform, formoterol/fluticasone, fluticasone-formoterol, formoterol-fluticasone]
fluticasone-salmeterol:
  name: fluticasone/salmeterol
  phrases:
    [Advair, Seretide, Wixela, AirDuo, Sirdupla, salmeterol/fluticasone, fluticasone-salmeterol, salmeterol-fluticasone]
fluticasone-umeclidinium-vilanterol: { name: fluticasone/umeclidinium/vilanterol, phrases: ['Trelegy {,Ellipta}'] }
fluticasone-vilanterol:
  name: fluticasone/vilanterol
  phrases: ['{Breo,Relvar} {,Ellipta}', vilanterol/fluticasone, fluticasone-vilanterol, vilanterol-fluticasone]
formoterol-mometasone:
  name: formoterol/mometasone
  phrases: [Dulera, mometasone/formoterol, formoterol-mometasone, mometasone-formoterol]
guaifenesin-pseudoephedrine: { name: guaifenesin/pseudoephedrine, phrases: [Mucinex D, pseudoephedrine/guaifenesin] }
hydrochlorothiazide-irbesartan:
  name: hydrochlorothiazide/irbesartan
  phrases: [Avalide, CoAprovel, Avapro HCT, Karvezide, irbesartan/hydrochlorothiazide]
hydrochlorothiazide-lisinopril:
  name: hydrochlorothiazide/lisinopril
  phrases:
    [Zestoretic, Prinzide, 'lisinopril-{hctz,hydrochlorothiazide}', lisinopril/hctz, lisinopril/hydrochlorothiazide]
hydrochlorothiazide-losartan:
  name: hydrochlorothiazide/losartan
  phrases: [Hyzaar, Cozaar Comp, 'losartan-{hctz,hydrochlorothiazide}', losartan/hctz, losartan/hydrochlorothiazide]
hydrochlorothiazide-olmesartan:
  name: hydrochlorothiazide/olmesartan
  phrases: [Benicar HCT, Olmetec Plus, olmesartan/hydrochlorothiazide]
hydrochlorothiazide-telmisartan:
  name: hydrochlorothiazide/telmisartan
  phrases: ['Micardis {HCT,Plus}', telmisartan/hydrochlorothiazide]
hydrochlorothiazide-triamterene:
  name: hydrochlorothiazide/triamterene
  phrases:
    [Dyazide, Maxzide, 'triamterene-{hctz,hydrochlorothiazide}', triamterene/hctz, triamterene/hydrochlorothiazide]
hydrochlorothiazide-valsartan:
  name: hydrochlorothiazide/valsartan
  phrases:
    [Diovan HCT, Co-Diovan, 'valsartan-{hctz,hydrochlorothiazide}', valsartan/hctz, valsartan/hydrochlorothiazide]
hydrocortisone-miconazole: { name: hydrocortisone/miconazole, phrases: [Daktacort, miconazole/hydrocortisone] }
indapamide-perindopril: { name: indapamide/perindopril, phrases: [Coversyl Plus, perindopril/indapamide] }
latanoprost-timolol: { name: latanoprost/timolol, phrases: [Xalacom, timolol/latanoprost] }
linagliptin-metformin: { name: linagliptin/metformin, phrases: [Jentadueto, Trajentamet, metformin/linagliptin] }
loratadine-pseudoephedrine: { name: loratadine/pseudoephedrine, phrases: [Claritin-D, pseudoephedrine/loratadine] }
metformin-sitagliptin: { name: metformin/sitagliptin, phrases: [Janumet, sitagliptin/metformin] }
naloxone-oxycodone:
  name: naloxone/oxycodone
  phrases: [Targin, Targinact, oxycodone/naloxone, naloxone-oxycodone, oxycodone-naloxone]
nirmatrelvir-ritonavir: { name: nirmatrelvir/ritonavir, phrases: [Paxlovid, ritonavir/nirmatrelvir] }
nuvaring: { name: NuvaRing, phrases: [nuva ring], hints: [vaginal ring] }
olodaterol-tiotropium: { name: olodaterol/tiotropium, phrases: [Stiolto, Spiolto, tiotropium/olodaterol] }
piperacillin-tazobactam:
  name: piperacillin/tazobactam
  phrases: [Zosyn, Tazocin, pip-tazo, tazobactam/piperacillin, piperacillin-tazobactam, tazobactam-piperacillin]
premixed-insulin:
  name: premixed insulin
  phrases:
    ['{mixed,biphasic} insulin', NovoMix, '{Humalog,NovoLog} Mix', Mixtard, Humulin M3, '{Humulin,Novolin} 70/30']
sacubitril-valsartan:
  name: sacubitril/valsartan
  phrases: [Entresto, valsartan/sacubitril, sacubitril-valsartan, valsartan-sacubitril]
sulfamethoxazole-trimethoprim:
  name: sulfamethoxazole/trimethoprim
  phrases:
    [
      'Bactrim {,DS}',
      Septra,
      Septrin,
      Resprim,
      co-trimoxazole,
      cotrimoxazole,
      TMP-SMX,
      SMZ-TMP,
      trimethoprim/sulfamethoxazole,
      sulfamethoxazole-trimethoprim,
      trimethoprim-sulfamethoxazole,
    ]
triumeq: { name: Triumeq }
truvada: { name: Truvada }
umeclidinium-vilanterol:
  name: umeclidinium/vilanterol
  phrases: ['Anoro {,Ellipta}', vilanterol/umeclidinium, umeclidinium-vilanterol, vilanterol-umeclidinium]
