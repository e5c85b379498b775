# English wordings for concepts/medications-digestive.yaml. A hint only suggests its concept.
antacid: { name: antacid, phrases: ['indigestion {tablet,remedy}', Rennie, Rolaids, Mylanta, Maalox, Quick-Eze] }
antiemetic:
  name: anti-sickness medicine
  term: antiemetic
  phrases: ['{anti-sickness,anti-nausea,nausea,sickness} {tablet,pill,medicine,medication,meds}', anti-emetic]
laxative: { name: laxative }
proton-pump-inhibitor: { name: proton pump inhibitor, phrases: [ppi] }
stool-softener: { name: stool softener }

alginate-antacid: { name: alginate antacid, phrases: [Gaviscon, Peptac] }
atropine: { name: atropine }
bisacodyl: { name: bisacodyl, phrases: [Dulcolax] }
bismuth-subsalicylate: { name: bismuth subsalicylate, phrases: [Pepto-Bismol, Pepto] }
cimetidine: { name: cimetidine, phrases: [Tagamet] }
cinnarizine: { name: cinnarizine, phrases: [Stugeron] }
cyclizine: { name: cyclizine, phrases: [Valoid] }
dexlansoprazole: { name: dexlansoprazole, phrases: [Dexilant] }
dicyclomine: { name: dicyclomine, phrases: [dicycloverine, Bentyl] }
dimenhydrinate: { name: dimenhydrinate, phrases: [Gravol], hints: [Dramamine] }
diphenoxylate: { name: diphenoxylate }
docusate: { name: docusate, phrases: [Colace, Coloxyl, Dioctyl, DulcoEase] }
domperidone: { name: domperidone, phrases: [Motilium] }
esomeprazole: { name: esomeprazole, phrases: [Nexium] }
famotidine: { name: famotidine, phrases: [Pepcid] }
hyoscine-butylbromide: { name: hyoscine butylbromide, phrases: [Buscopan] }
hyoscyamine: { name: hyoscyamine, phrases: [Levsin] }
lactase: { name: lactase, phrases: [Lactaid, Lacteeze] }
lactulose: { name: lactulose, phrases: [Duphalac, Actilax, Enulose] }
lansoprazole: { name: lansoprazole, phrases: [Prevacid, Zoton] }
linaclotide: { name: linaclotide, phrases: [Linzess, Constella] }
loperamide: { name: loperamide, phrases: [Imodium, Gastro-Stop] }
lubiprostone: { name: lubiprostone, phrases: [Amitiza] }
magnesium-hydroxide: { name: magnesium hydroxide, phrases: [milk of magnesia] }
mebeverine: { name: mebeverine, phrases: [Colofac, Colese] }
meclizine: { name: meclizine, phrases: [meclozine, Antivert, Bonine] }
mesalamine: { name: mesalamine, phrases: [mesalazine, Asacol, Pentasa, Lialda, Octasa, Salofalk, Mezavant, Apriso] }
metoclopramide: { name: metoclopramide, phrases: [Reglan, Maxolon, Pramin] }
misoprostol: { name: misoprostol, phrases: [Cytotec] }
nizatidine: { name: nizatidine, phrases: [Axid, Tazac] }
omeprazole: { name: omeprazole, phrases: [Prilosec, Losec] }
ondansetron: { name: ondansetron, phrases: [Zofran] }
pancrelipase: { name: pancrelipase, phrases: [pancreatin, Creon, Zenpep, pancreatic enzymes] }
pantoprazole: { name: pantoprazole, phrases: [Protonix, Somac, Protium] }
peppermint-oil: { name: peppermint oil, phrases: [Colpermin, Mintec, IBgard] }
polyethylene-glycol: { name: polyethylene glycol, phrases: [macrogol, MiraLAX, Movicol, Laxido, OsmoLax, CosmoCol] }
prochlorperazine: { name: prochlorperazine, phrases: [Compazine, Stemetil, Buccastem] }
prucalopride: { name: prucalopride, phrases: [Motegrity, Resolor, Resotrans] }
psyllium: { name: psyllium, phrases: [Metamucil, 'ispaghula {,husk}', Fybogel, psyllium husk] }
rabeprazole: { name: rabeprazole, phrases: [Aciphex, Pariet] }
ranitidine: { name: ranitidine, hints: [Zantac] }
scopolamine:
  name: scopolamine
  phrases: [hyoscine hydrobromide, Kwells, Scopoderm, Transderm Scop]
  hints: [hyoscine]
senna: { name: senna, phrases: [Senokot, sennosides, Ex-Lax] }
simethicone: { name: simethicone, phrases: [simeticone, Gas-X, Infacol, Wind-eze] }
sucralfate: { name: sucralfate, phrases: [Carafate] }
ursodiol: { name: ursodiol, phrases: [ursodeoxycholic acid, Actigall, Ursofalk] }
