# English wordings for concepts/medications-digestive.yaml. A hint only suggests its concept.
antacid: { name: antacid, phrases: ['indigestion {tablet,remedy}', Rennie, Rolaids, Mylanta, Maalox, Quick-Eze] }
antiemetic:
  name: anti-sickness medicine
  term: antiemetic
  phrases: ['{anti-sickness,anti-nausea,nausea,sickness} {tablet,pill,medicine,medication,meds}', anti-emetic]
laxative: { name: laxative }
proton-pump-inhibitor: { name: proton pump inhibitor, phrases: [ppi] }

esomeprazole: { name: esomeprazole, phrases: [Nexium] }
famotidine: { name: famotidine, phrases: [Pepcid] }
lansoprazole: { name: lansoprazole, phrases: [Prevacid, Zoton] }
loperamide: { name: loperamide, phrases: [Imodium, Gastro-Stop] }
omeprazole: { name: omeprazole, phrases: [Prilosec, Losec] }
ondansetron: { name: ondansetron, phrases: [Zofran] }
pantoprazole: { name: pantoprazole, phrases: [Protonix, Somac, Protium] }
