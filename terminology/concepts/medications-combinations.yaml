# Products with several ingredients. Each has a code of its own, and its ingredients as broader concepts.
kind: medication
concepts:
  acetaminophen-aspirin-caffeine:
    { rxnorm: '466584', display: acetaminophen / aspirin / caffeine, broader: [acetaminophen, aspirin, caffeine] }
  acetaminophen-butalbital-caffeine:
    { rxnorm: '214130', display: acetaminophen / butalbital / caffeine, broader: [acetaminophen, butalbital, caffeine] }
  acetaminophen-caffeine: { rxnorm: '108038', display: acetaminophen / caffeine, broader: [acetaminophen, caffeine] }
  acetaminophen-codeine: { rxnorm: '817579', display: acetaminophen / codeine, broader: [acetaminophen, codeine] }
  acetaminophen-dihydrocodeine:
    { rxnorm: '151196', display: acetaminophen / dihydrocodeine, broader: [acetaminophen, dihydrocodeine] }
  acetaminophen-diphenhydramine:
    { rxnorm: '214181', display: acetaminophen / diphenhydramine, broader: [acetaminophen, diphenhydramine] }
  acetaminophen-hydrocodone:
    { rxnorm: '214182', display: acetaminophen / hydrocodone, broader: [acetaminophen, hydrocodone] }
  acetaminophen-ibuprofen: { rxnorm: '818102', display: acetaminophen / ibuprofen, broader: [acetaminophen, ibuprofen] }
  acetaminophen-oxycodone: { rxnorm: '214183', display: acetaminophen / oxycodone, broader: [acetaminophen, oxycodone] }
  acetaminophen-tramadol: { rxnorm: '352362', display: acetaminophen / tramadol, broader: [acetaminophen, tramadol] }
  adapalene-benzoyl-peroxide:
    { rxnorm: '859393', display: adapalene / benzoyl peroxide, broader: [adapalene, benzoyl-peroxide] }
  albuterol-ipratropium: { rxnorm: '214199', display: albuterol / ipratropium, broader: [albuterol, ipratropium] }
  amiloride-furosemide: { display: Amiloride/furosemide, broader: [amiloride, furosemide] }
  amlodipine-atorvastatin: { rxnorm: '404773', display: amlodipine / atorvastatin, broader: [amlodipine, atorvastatin] }
  amlodipine-benazepril: { rxnorm: '214223', display: amlodipine / benazepril, broader: [amlodipine, benazepril] }
  amlodipine-olmesartan: { rxnorm: '1009015', display: amlodipine / olmesartan, broader: [amlodipine, olmesartan] }
  amlodipine-perindopril: { rxnorm: '1033889', display: amlodipine / perindopril, broader: [amlodipine, perindopril] }
  amlodipine-valsartan: { rxnorm: '729455', display: amlodipine / valsartan, broader: [amlodipine, valsartan] }
  amoxicillin-clavulanate: { rxnorm: '19711', display: amoxicillin / clavulanate, broader: [amoxicillin, clavulanate] }
  amphetamine-dextroamphetamine:
    {
      rxnorm: '822929',
      display: amphetamine aspartate / amphetamine sulfate / dextroamphetamine saccharate / dextroamphetamine sulfate,
      broader: [amphetamine, dextroamphetamine],
    }
  aspirin-dipyridamole: { rxnorm: '226716', display: aspirin / dipyridamole, broader: [aspirin, dipyridamole] }
  atovaquone-proguanil: { rxnorm: '153767', display: Malarone, broader: [atovaquone, proguanil] }
  atropine-diphenoxylate: { rxnorm: '594040', display: atropine / diphenoxylate, broader: [atropine, diphenoxylate] }
  azelastine-fluticasone:
    { rxnorm: '1291859', display: azelastine / fluticasone, broader: [azelastine, fluticasone, nasal-spray] }
  bacitracin-neomycin-polymyxin-b:
    { rxnorm: '477619', display: bacitracin / neomycin / polymyxin B, broader: [bacitracin, neomycin, polymyxin-b] }
  beclomethasone-formoterol: { display: Beclomethasone/formoterol, broader: [beclomethasone, formoterol, inhaler] }
  beclomethasone-formoterol-glycopyrrolate:
    {
      display: Beclomethasone/formoterol/glycopyrrolate,
      broader: [beclomethasone, formoterol, glycopyrrolate, inhaler],
    }
  benserazide-levodopa: { display: Benserazide/levodopa, broader: [benserazide, levodopa] }
  benzoyl-peroxide-clindamycin:
    { rxnorm: '646781', display: benzoyl peroxide / clindamycin, broader: [benzoyl-peroxide, clindamycin] }
  betamethasone-calcipotriene: { display: Betamethasone/calcipotriene, broader: [betamethasone, calcipotriene] }
  betamethasone-clotrimazole:
    { rxnorm: '106928', display: betamethasone / clotrimazole, broader: [betamethasone, clotrimazole] }
  biktarvy: { rxnorm: '1999668', display: Biktarvy, broader: [bictegravir, emtricitabine, tenofovir] }
  bisoprolol-hydrochlorothiazide:
    { rxnorm: '214317', display: bisoprolol / hydrochlorothiazide, broader: [bisoprolol, hydrochlorothiazide] }
  brimonidine-timolol: { rxnorm: '597142', display: brimonidine / timolol, broader: [brimonidine, timolol, eye-drops] }
  budesonide-formoterol:
    { rxnorm: '389132', display: budesonide / formoterol, broader: [budesonide, formoterol, inhaler] }
  budesonide-formoterol-glycopyrrolate:
    {
      rxnorm: '2387330',
      display: budesonide / formoterol / glycopyrronium,
      broader: [budesonide, formoterol, glycopyrrolate, inhaler],
    }
  buprenorphine-naloxone: { rxnorm: '352364', display: buprenorphine / naloxone, broader: [buprenorphine, naloxone] }
  bupropion-naltrexone: { rxnorm: '1551467', display: bupropion / naltrexone, broader: [bupropion, naltrexone] }
  calcium-with-vitamin-d: { display: Calcium with vitamin D, broader: [calcium-supplement, vitamin-d] }
  candesartan-hydrochlorothiazide:
    { rxnorm: '284628', display: candesartan / hydrochlorothiazide, broader: [candesartan, hydrochlorothiazide] }
  carbidopa-entacapone-levodopa: { display: Carbidopa/entacapone/levodopa, broader: [carbidopa, entacapone, levodopa] }
  carbidopa-levodopa: { rxnorm: '103990', display: carbidopa / levodopa, broader: [carbidopa, levodopa] }
  cetirizine-pseudoephedrine:
    { rxnorm: '352367', display: cetirizine / pseudoephedrine, broader: [cetirizine, pseudoephedrine] }
  clotrimazole-hydrocortisone: { display: Clotrimazole/hydrocortisone, broader: [clotrimazole, hydrocortisone] }
  codeine-ibuprofen: { rxnorm: '710303', display: codeine / ibuprofen, broader: [codeine, ibuprofen] }
  conjugated-estrogens-medroxyprogesterone:
    { display: Conjugated estrogens/medroxyprogesterone, broader: [conjugated-estrogens, medroxyprogesterone, hrt] }
  dapagliflozin-metformin:
    { rxnorm: '1486436', display: dapagliflozin / metformin, broader: [dapagliflozin, metformin] }
  descovy: { rxnorm: '1747692', display: Descovy, broader: [emtricitabine-tenofovir] }
  desogestrel-ethinyl-estradiol:
    {
      rxnorm: '324044',
      display: desogestrel / ethinyl estradiol,
      broader: [desogestrel, ethinyl-estradiol, combined-oral-contraceptive],
    }
  dextromethorphan-guaifenesin:
    { rxnorm: '214488', display: dextromethorphan / guaifenesin, broader: [dextromethorphan, guaifenesin] }
  diclofenac-misoprostol: { rxnorm: '214502', display: diclofenac / misoprostol, broader: [diclofenac, misoprostol] }
  diphenhydramine-ibuprofen:
    { rxnorm: '644895', display: diphenhydramine / ibuprofen, broader: [diphenhydramine, ibuprofen] }
  docusate-senna: { display: Docusate/senna, broader: [docusate, senna] }
  dorzolamide-timolol: { rxnorm: '662263', display: dorzolamide / timolol, broader: [dorzolamide, timolol, eye-drops] }
  dovato: { rxnorm: '2122521', display: Dovato, broader: [dolutegravir, lamivudine] }
  drospirenone-ethinyl-estradiol:
    {
      rxnorm: '840781',
      display: drospirenone / ethinyl estradiol,
      broader: [drospirenone, ethinyl-estradiol, combined-oral-contraceptive],
    }
  dutasteride-tamsulosin: { rxnorm: '1001472', display: dutasteride / tamsulosin, broader: [dutasteride, tamsulosin] }
  empagliflozin-metformin:
    { rxnorm: '1664314', display: empagliflozin / metformin, broader: [empagliflozin, metformin] }
  emtricitabine-tenofovir: { display: Emtricitabine/tenofovir, broader: [emtricitabine, tenofovir] }
  esomeprazole-naproxen: { rxnorm: '994202', display: esomeprazole / naproxen, broader: [esomeprazole, naproxen] }
  estradiol-norethindrone: { display: Estradiol/norethindrone, broader: [estradiol, norethindrone, hrt] }
  ethinyl-estradiol-levonorgestrel:
    {
      rxnorm: '214558',
      display: ethinyl estradiol / levonorgestrel,
      broader: [ethinyl-estradiol, levonorgestrel, combined-oral-contraceptive],
    }
  ethinyl-estradiol-norethindrone:
    {
      rxnorm: '384410',
      display: ethinyl estradiol / norethindrone,
      broader: [ethinyl-estradiol, norethindrone, combined-oral-contraceptive],
    }
  ethinyl-estradiol-norgestimate:
    {
      rxnorm: '214559',
      display: ethinyl estradiol / norgestimate,
      broader: [ethinyl-estradiol, norgestimate, combined-oral-contraceptive],
    }
  ezetimibe-simvastatin: { rxnorm: '484211', display: ezetimibe / simvastatin, broader: [ezetimibe, simvastatin] }
  fexofenadine-pseudoephedrine:
    { rxnorm: '214565', display: fexofenadine / pseudoephedrine, broader: [fexofenadine, pseudoephedrine] }
  fluticasone-formoterol: { display: Fluticasone/formoterol, broader: [fluticasone, formoterol, inhaler] }
  fluticasone-salmeterol:
    { rxnorm: '284635', display: fluticasone / salmeterol, broader: [fluticasone, salmeterol, inhaler] }
  fluticasone-umeclidinium-vilanterol:
    {
      rxnorm: '1945038',
      display: fluticasone / umeclidinium / vilanterol,
      broader: [fluticasone, umeclidinium, vilanterol, inhaler],
    }
  fluticasone-vilanterol:
    { rxnorm: '1424888', display: fluticasone / vilanterol, broader: [fluticasone, vilanterol, inhaler] }
  formoterol-mometasone:
    { rxnorm: '1002293', display: formoterol / mometasone, broader: [formoterol, mometasone, inhaler] }
  guaifenesin-pseudoephedrine:
    { rxnorm: '214599', display: guaifenesin / pseudoephedrine, broader: [guaifenesin, pseudoephedrine] }
  hydrochlorothiazide-irbesartan:
    { rxnorm: '214617', display: hydrochlorothiazide / irbesartan, broader: [hydrochlorothiazide, irbesartan] }
  hydrochlorothiazide-lisinopril:
    { rxnorm: '214618', display: hydrochlorothiazide / lisinopril, broader: [hydrochlorothiazide, lisinopril] }
  hydrochlorothiazide-losartan:
    { rxnorm: '214619', display: hydrochlorothiazide / losartan, broader: [hydrochlorothiazide, losartan] }
  hydrochlorothiazide-olmesartan:
    { rxnorm: '817496', display: hydrochlorothiazide / olmesartan, broader: [hydrochlorothiazide, olmesartan] }
  hydrochlorothiazide-telmisartan:
    { rxnorm: '284636', display: hydrochlorothiazide / telmisartan, broader: [hydrochlorothiazide, telmisartan] }
  hydrochlorothiazide-triamterene:
    { rxnorm: '258337', display: hydrochlorothiazide / triamterene, broader: [hydrochlorothiazide, triamterene] }
  hydrochlorothiazide-valsartan:
    { rxnorm: '214626', display: hydrochlorothiazide / valsartan, broader: [hydrochlorothiazide, valsartan] }
  hydrocortisone-miconazole:
    { rxnorm: '106967', display: hydrocortisone / miconazole, broader: [hydrocortisone, miconazole] }
  indapamide-perindopril: { display: Indapamide/perindopril, broader: [indapamide, perindopril] }
  latanoprost-timolol: { display: Latanoprost/timolol, broader: [latanoprost, timolol, eye-drops] }
  linagliptin-metformin: { rxnorm: '1243019', display: linagliptin / metformin, broader: [linagliptin, metformin] }
  loratadine-pseudoephedrine:
    { rxnorm: '214682', display: loratadine / pseudoephedrine, broader: [loratadine, pseudoephedrine] }
  metformin-sitagliptin: { rxnorm: '729717', display: metformin / sitagliptin, broader: [metformin, sitagliptin] }
  naloxone-oxycodone: { rxnorm: '1545902', display: naloxone / oxycodone, broader: [naloxone, oxycodone] }
  nirmatrelvir-ritonavir: { display: Nirmatrelvir/ritonavir, broader: [nirmatrelvir, ritonavir] }
  nuvaring: { rxnorm: '710529', display: NuvaRing, broader: [ethinyl-estradiol, etonogestrel] }
  olodaterol-tiotropium:
    { rxnorm: '1658460', display: olodaterol / tiotropium, broader: [olodaterol, tiotropium, inhaler] }
  piperacillin-tazobactam: { rxnorm: '74169', display: piperacillin / tazobactam, broader: [piperacillin, tazobactam] }
  premixed-insulin: { display: Premixed insulin, broader: [insulin] }
  sacubitril-valsartan: { rxnorm: '1656339', display: sacubitril / valsartan, broader: [sacubitril, valsartan] }
  sulfamethoxazole-trimethoprim:
    { rxnorm: '10831', display: sulfamethoxazole / trimethoprim, broader: [sulfamethoxazole, trimethoprim] }
  triumeq: { rxnorm: '1546889', display: Triumeq, broader: [abacavir, dolutegravir, lamivudine] }
  truvada: { rxnorm: '495430', display: Truvada, broader: [emtricitabine-tenofovir] }
  umeclidinium-vilanterol:
    { rxnorm: '1487518', display: umeclidinium / vilanterol, broader: [umeclidinium, vilanterol, inhaler] }
