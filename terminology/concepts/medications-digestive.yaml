# Medicines for the stomach and bowel. Classes come first.
kind: medication
concepts:
  antacid: { display: Antacid }
  antiemetic: { snomed: '52017007', display: Antiemetic agent }
  laxative: { snomed: '372800002', display: Laxative }
  proton-pump-inhibitor: { display: Proton pump inhibitor }
  stool-softener: { display: Stool softener, broader: [laxative] }

  alginate-antacid: { display: Alginate antacid, broader: [antacid] }
  atropine: { rxnorm: '1223', display: atropine }
  bisacodyl: { display: Bisacodyl, broader: [laxative] }
  bismuth-subsalicylate: { rxnorm: '19478', display: bismuth subsalicylate }
  cimetidine: { rxnorm: '2541', display: cimetidine }
  cinnarizine: { display: Cinnarizine, broader: [antiemetic, antihistamine] }
  cyclizine: { snomed: '387491004', display: Cyclizine, broader: [antiemetic, antihistamine] }
  dexlansoprazole: { rxnorm: '816346', display: dexlansoprazole, broader: [proton-pump-inhibitor] }
  dicyclomine: { rxnorm: '3361', display: dicyclomine }
  dimenhydrinate: { rxnorm: '3444', display: dimenhydrinate, broader: [antiemetic, antihistamine] }
  diphenoxylate: { display: Diphenoxylate }
  docusate: { snomed: '418700002', display: Docusate, broader: [laxative, stool-softener] }
  domperidone: { display: Domperidone, broader: [antiemetic] }
  esomeprazole: { rxnorm: '283742', display: esomeprazole, broader: [proton-pump-inhibitor] }
  famotidine: { rxnorm: '4278', display: famotidine }
  hyoscine-butylbromide: { display: Hyoscine butylbromide }
  hyoscyamine: { rxnorm: '153970', display: hyoscyamine }
  lactase: { rxnorm: '41397', display: lactase }
  lactulose: { rxnorm: '6218', display: lactulose, broader: [laxative] }
  lansoprazole: { rxnorm: '17128', display: lansoprazole, broader: [proton-pump-inhibitor] }
  linaclotide: { display: Linaclotide }
  loperamide: { rxnorm: '6468', display: loperamide }
  lubiprostone: { display: Lubiprostone }
  magnesium-hydroxide: { display: Magnesium hydroxide, broader: [laxative] }
  mebeverine: { display: Mebeverine }
  meclizine: { rxnorm: '6676', display: meclizine, broader: [antiemetic, antihistamine] }
  mesalamine: { rxnorm: '52582', display: mesalamine }
  metoclopramide: { rxnorm: '6915', display: metoclopramide, broader: [antiemetic] }
  misoprostol: { rxnorm: '42331', display: misoprostol }
  nizatidine: { rxnorm: '42319', display: nizatidine }
  omeprazole: { rxnorm: '7646', display: omeprazole, broader: [proton-pump-inhibitor] }
  ondansetron: { rxnorm: '26225', display: ondansetron, broader: [antiemetic] }
  pancrelipase: { display: Pancrelipase }
  pantoprazole: { rxnorm: '40790', display: pantoprazole, broader: [proton-pump-inhibitor] }
  peppermint-oil: { display: Peppermint oil }
  polyethylene-glycol: { rxnorm: '221147', display: polyethylene glycol 3350, broader: [laxative] }
  prochlorperazine: { rxnorm: '8704', display: prochlorperazine, broader: [antiemetic] }
  prucalopride: { display: Prucalopride }
  psyllium: { rxnorm: '8928', display: psyllium, broader: [laxative] }
  rabeprazole: { rxnorm: '114979', display: rabeprazole, broader: [proton-pump-inhibitor] }
  ranitidine: { rxnorm: '9143', display: ranitidine }
  scopolamine: { rxnorm: '9601', display: scopolamine, broader: [antiemetic] }
  senna: { snomed: '387162007', display: Senna, broader: [laxative] }
  simethicone: { display: Simethicone }
  sucralfate: { rxnorm: '10156', display: sucralfate }
  ursodiol: { display: Ursodiol }
