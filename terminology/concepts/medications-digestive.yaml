# Medicines for the stomach and bowel. Classes come first.
kind: medication
concepts:
  antacid: { display: Antacid }
  antiemetic: { snomed: '52017007', display: Antiemetic agent }
  laxative: { snomed: '372800002', display: Laxative }
  proton-pump-inhibitor: { display: Proton pump inhibitor }

  esomeprazole: { rxnorm: '283742', display: esomeprazole, broader: [proton-pump-inhibitor] }
  famotidine: { rxnorm: '4278', display: famotidine }
  lansoprazole: { rxnorm: '17128', display: lansoprazole, broader: [proton-pump-inhibitor] }
  loperamide: { rxnorm: '6468', display: loperamide }
  omeprazole: { rxnorm: '7646', display: omeprazole, broader: [proton-pump-inhibitor] }
  ondansetron: { rxnorm: '26225', display: ondansetron, broader: [antiemetic] }
  pantoprazole: { rxnorm: '40790', display: pantoprazole, broader: [proton-pump-inhibitor] }
