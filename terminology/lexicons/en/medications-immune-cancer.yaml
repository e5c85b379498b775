# English wordings for concepts/medications-immune-cancer.yaml. A hint only suggests its concept.
biologic: { name: biologic, phrases: ['{biologic,biological} {drug,therapy,injection,medicine,medication}'] }
corticosteroid:
  name: steroid
  term: corticosteroid
  phrases: ['steroid {tablet,pill,injection,shot}', glucocorticoid]
  hints: ['cortisone {,shot,injection}']
cytotoxic-drug:
  name: chemotherapy drug
  term: cytotoxic drug
  phrases: ['chemo {drug,tablet,pill}', 'chemotherapy {tablet,pill}']
immunosuppressant:
  name: immunosuppressant
  phrases:
    [
      '{immunosuppressive,immune suppressing,anti-rejection,antirejection} {drug,tablet,pill,medicine,medication,meds}',
      '{immune,immuno} suppressant',
    ]

abatacept: { name: abatacept, phrases: [Orencia] }
abiraterone: { name: abiraterone, phrases: [Zytiga] }
adalimumab: { name: adalimumab, phrases: [Humira, Amgevita, Amjevita, Imraldi, Hyrimoz] }
anastrozole: { name: anastrozole, phrases: [Arimidex] }
apremilast: { name: apremilast, phrases: [Otezla] }
azathioprine: { name: azathioprine, phrases: [Imuran] }
baricitinib: { name: baricitinib, phrases: [Olumiant] }
bicalutamide: { name: bicalutamide, phrases: [Casodex, Cosudex] }
capecitabine: { name: capecitabine, phrases: [Xeloda] }
carboplatin: { name: carboplatin, phrases: [Paraplatin] }
certolizumab: { name: certolizumab, phrases: [Cimzia] }
cisplatin: { name: cisplatin }
cyclophosphamide: { name: cyclophosphamide, phrases: [Cytoxan] }
cyclosporine: { name: cyclosporine, phrases: [ciclosporin, cyclosporin, Neoral, Sandimmune, Gengraf] }
dexamethasone: { name: dexamethasone, phrases: [Decadron, Dexmethsone] }
docetaxel: { name: docetaxel, phrases: [Taxotere] }
doxorubicin: { name: doxorubicin, phrases: [Adriamycin] }
dupilumab: { name: dupilumab, phrases: [Dupixent] }
enzalutamide: { name: enzalutamide, phrases: [Xtandi] }
etanercept: { name: etanercept, phrases: [Enbrel, Benepali, Brenzys] }
everolimus: { name: everolimus, phrases: [Afinitor, Zortress, Certican] }
exemestane: { name: exemestane, phrases: [Aromasin] }
fludrocortisone: { name: fludrocortisone, phrases: [Florinef] }
fluorouracil: { name: fluorouracil, phrases: ['5-FU', Efudex, Efudix] }
gemcitabine: { name: gemcitabine, phrases: [Gemzar] }
golimumab: { name: golimumab, phrases: [Simponi] }
goserelin: { name: goserelin, phrases: [Zoladex] }
guselkumab: { name: guselkumab, phrases: [Tremfya] }
hydrocortisone: { name: hydrocortisone, phrases: [Cortef, Hysone, Cortizone-10, Solu-Cortef, Sigmacort, DermAid] }
hydroxychloroquine: { name: hydroxychloroquine, phrases: [Plaquenil] }
hydroxyurea: { name: hydroxyurea, phrases: [hydroxycarbamide, Hydrea, Droxia] }
ibrutinib: { name: ibrutinib, phrases: [Imbruvica] }
imatinib: { name: imatinib, phrases: [Gleevec, Glivec] }
infliximab: { name: infliximab, phrases: [Remicade, Inflectra, Remsima] }
ixekizumab: { name: ixekizumab, phrases: [Taltz] }
leflunomide: { name: leflunomide, phrases: [Arava] }
lenalidomide: { name: lenalidomide, phrases: [Revlimid] }
letrozole: { name: letrozole, phrases: [Femara] }
leuprolide: { name: leuprolide, phrases: [leuprorelin, Lupron, Prostap, Eligard, Lucrin] }
mercaptopurine: { name: mercaptopurine, phrases: [Purinethol, '6-MP'] }
methotrexate: { name: methotrexate, phrases: [Trexall, Otrexup, Rasuvo, Metoject, Methoblastin, Maxtrex, mtx] }
methylprednisolone:
  name: methylprednisolone
  phrases: ['Medrol {,Dosepak,dose pack}', Solu-Medrol, Depo-Medrol, Medrone, Depo-Medrone]
mycophenolate: { name: mycophenolate, phrases: [mycophenolate mofetil, CellCept] }
nivolumab: { name: nivolumab, phrases: [Opdivo] }
oxaliplatin: { name: oxaliplatin, phrases: [Eloxatin] }
paclitaxel: { name: paclitaxel, phrases: [Taxol] }
palbociclib: { name: palbociclib, phrases: [Ibrance] }
pembrolizumab: { name: pembrolizumab, phrases: [Keytruda] }
penicillamine: { name: penicillamine, phrases: [Cuprimine, Distamine] }
prednisolone: { name: prednisolone, phrases: [Orapred, Panafcortelone, Predmix, Redipred, Deltacortril] }
prednisone: { name: prednisone, phrases: [Deltasone, Panafcort, Rayos] }
risankizumab: { name: risankizumab, phrases: [Skyrizi] }
rituximab: { name: rituximab, phrases: [Rituxan, MabThera, Truxima] }
secukinumab: { name: secukinumab, phrases: [Cosentyx] }
sirolimus: { name: sirolimus, phrases: [Rapamune, rapamycin] }
sulfasalazine: { name: sulfasalazine, phrases: [sulphasalazine, Azulfidine, Salazopyrin, Pyralin] }
tacrolimus: { name: tacrolimus, phrases: [Prograf, Advagraf, Adoport, Envarsus] }
tamoxifen: { name: tamoxifen, phrases: [Nolvadex, Soltamox] }
temozolomide: { name: temozolomide, phrases: [Temodar, Temodal] }
tocilizumab: { name: tocilizumab, phrases: [Actemra, RoActemra] }
tofacitinib: { name: tofacitinib, phrases: [Xeljanz] }
trastuzumab: { name: trastuzumab, phrases: [Herceptin] }
upadacitinib: { name: upadacitinib, phrases: [Rinvoq] }
ustekinumab: { name: ustekinumab, phrases: [Stelara] }
vedolizumab: { name: vedolizumab, phrases: [Entyvio] }
