# Diseases of the gut, liver, gallbladder and pancreas.
kind: condition
concepts:
  achalasia: { snomed: '45564002', display: Achalasia of esophagus }
  alcohol-related-liver-disease: { snomed: '41309000', display: Alcoholic liver damage, broader: [liver-disease] }
  anal-fissure: { snomed: '30037006', display: Anal fissure, topics: [gastrointestinal, bowel] }
  anal-fistula: { snomed: '58103005', display: Perianal fistula }
  appendicitis: { snomed: '74400008', display: Appendicitis }
  autoimmune-hepatitis: { snomed: '408335007', display: Autoimmune hepatitis, broader: [hepatitis] }
  barretts-esophagus: { snomed: '302914006', display: Barrett's esophagus }
  bowel-obstruction: { snomed: '81060008', display: Intestinal obstruction }
  bowel-polyp: { snomed: '254588001', display: Polyp of intestine }
  celiac-disease: { snomed: '396331005', display: Celiac disease }
  cholecystitis: { snomed: '76581006', display: Cholecystitis, broader: [gallbladder-disease] }
  chronic-pancreatitis: { snomed: '235494005', display: Chronic pancreatitis, broader: [pancreatitis] }
  cirrhosis: { snomed: '19943007', display: Cirrhosis of liver, broader: [liver-disease] }
  colitis: { snomed: '64226004', display: Colitis }
  colon-polyp: { snomed: '68496003', display: Polyp of colon, broader: [bowel-polyp] }
  crohns-disease: { snomed: '34000006', display: Crohn's disease, broader: [inflammatory-bowel-disease] }
  diverticular-disease: { snomed: '397881000', display: Diverticular disease }
  diverticulitis:
    {
      snomed: '307496006',
      display: Diverticulitis,
      broader: [diverticular-disease],
      topics: [gastrointestinal, abdomen, bowel],
    }
  duodenal-ulcer: { snomed: '51868009', display: Ulcer of duodenum, broader: [peptic-ulcer] }
  eosinophilic-esophagitis: { snomed: '235599003', display: Eosinophilic esophagitis, broader: [esophagitis] }
  esophageal-varices: { snomed: '28670008', display: Esophageal varices }
  esophagitis: { snomed: '16761005', display: Esophagitis }
  food-poisoning: { snomed: '75258004', display: Food poisoning, topics: [gastrointestinal, upper-gut, bowel] }
  gallbladder-disease: { snomed: '39621005', display: Disorder of gallbladder }
  gallstones: { snomed: '235919008', display: Gallstone, broader: [gallbladder-disease] }
  gastric-ulcer: { snomed: '397825006', display: Gastric ulcer, broader: [peptic-ulcer] }
  gastritis: { snomed: '4556007', display: Gastritis, topics: [gastrointestinal, upper-gut] }
  gastroenteritis: { snomed: '25374005', display: Gastroenteritis, topics: [gastrointestinal, upper-gut, bowel] }
  gastrointestinal-bleed: { snomed: '74474003', display: Gastrointestinal hemorrhage }
  gastroparesis: { snomed: '235675006', display: Gastroparesis syndrome }
  gerd: { snomed: '235595009', display: Gastroesophageal reflux disease, topics: [gastrointestinal, upper-gut] }
  gilberts-syndrome: { snomed: '27503000', display: Gilbert's syndrome }
  h-pylori-infection: { snomed: '307759003', display: Helicobacter pylori gastrointestinal tract infection }
  hemorrhoids: { snomed: '70153002', display: Hemorrhoids, topics: [gastrointestinal, bowel] }
  hepatic-steatosis: { snomed: '197321007', display: Steatosis of liver, broader: [liver-disease] }
  hepatitis: { snomed: '128241005', display: Inflammatory disease of liver, broader: [liver-disease] }
  hepatitis-a: { snomed: '40468003', display: 'Viral hepatitis, type A', broader: [hepatitis] }
  hepatitis-b: { snomed: '66071002', display: Type B viral hepatitis, broader: [hepatitis] }
  hepatitis-c: { snomed: '50711007', display: Viral hepatitis C, broader: [hepatitis] }
  hernia: { snomed: '52515009', display: Hernia of abdominal cavity }
  hiatal-hernia: { snomed: '84089009', display: Hiatal hernia, broader: [hernia] }
  incisional-hernia: { snomed: '236037000', display: Incisional hernia, broader: [hernia] }
  infant-colic: { snomed: '35363006', display: Infantile colic, topics: [gastrointestinal] }
  inflammatory-bowel-disease: { snomed: '24526004', display: Inflammatory bowel disease }
  inguinal-hernia: { snomed: '396232000', display: Inguinal hernia, broader: [hernia] }
  irritable-bowel-syndrome: { snomed: '10743008', display: Irritable bowel syndrome, topics: [gastrointestinal, bowel] }
  lactose-intolerance: { snomed: '782415009', display: Intolerance to lactose }
  liver-disease: { snomed: '235856003', display: Disease of liver }
  liver-failure: { snomed: '59927004', display: Hepatic failure, broader: [liver-disease] }
  microscopic-colitis: { snomed: '235753003', display: Microscopic colitis, broader: [colitis] }
  pancreatitis: { snomed: '75694006', display: Pancreatitis }
  peptic-ulcer: { snomed: '13200003', display: Peptic ulcer }
  peritonitis: { snomed: '48661000', display: Peritonitis }
  pilonidal-cyst: { snomed: '47639008', display: Pilonidal cyst }
  primary-biliary-cholangitis: { snomed: '31712002', display: Primary biliary cholangitis, broader: [liver-disease] }
  rectal-prolapse: { snomed: '57773001', display: Rectal prolapse }
  ulcerative-colitis:
    { snomed: '64766004', display: Ulcerative colitis, broader: [inflammatory-bowel-disease, colitis] }
  umbilical-hernia: { snomed: '396347007', display: Umbilical hernia, broader: [hernia] }
