# Diseases of the gut, liver, gallbladder and pancreas.
kind: condition
concepts:
  celiac-disease: { snomed: '396331005', display: Celiac disease }
  colitis: { snomed: '64226004', display: Colitis }
  crohns-disease: { snomed: '34000006', display: Crohn's disease, broader: [inflammatory-bowel-disease] }
  gallstones: { snomed: '235919008', display: Gallstone }
  gastric-ulcer: { snomed: '397825006', display: Gastric ulcer, broader: [peptic-ulcer] }
  gerd: { snomed: '235595009', display: Gastroesophageal reflux disease, topics: [gastrointestinal, upper-gut] }
  hemorrhoids: { snomed: '70153002', display: Hemorrhoids, topics: [gastrointestinal, bowel] }
  hepatitis: { snomed: '128241005', display: Inflammatory disease of liver, broader: [liver-disease] }
  hernia: { snomed: '52515009', display: Hernia of abdominal cavity }
  inflammatory-bowel-disease: { snomed: '24526004', display: Inflammatory bowel disease }
  irritable-bowel-syndrome: { snomed: '10743008', display: Irritable bowel syndrome, topics: [gastrointestinal, bowel] }
  liver-disease: { snomed: '235856003', display: Disease of liver }
  peptic-ulcer: { snomed: '13200003', display: Peptic ulcer }
  ulcerative-colitis:
    { snomed: '64766004', display: Ulcerative colitis, broader: [inflammatory-bowel-disease, colitis] }
