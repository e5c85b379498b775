# English wordings for concepts/conditions-digestive.yaml. A hint only suggests its concept.
achalasia: { name: achalasia }
alcohol-related-liver-disease: { name: alcohol-related liver disease, phrases: [alcoholic liver disease] }
anal-fissure: { name: anal fissure, hints: [fissure] }
anal-fistula: { name: anal fistula, phrases: [perianal fistula] }
appendicitis: { name: appendicitis, phrases: ['{burst,ruptured} appendix', 'appendix {burst,ruptured}'] }
autoimmune-hepatitis: { name: autoimmune hepatitis }
barretts-esophagus: { name: Barrett's esophagus, phrases: ["barrett's {,oesophagus}"] }
bowel-obstruction:
  name: bowel obstruction
  phrases: ['{blocked,obstructed} {bowel,intestine}', '{intestinal,small bowel} obstruction', bowel blockage]
bowel-polyp: { name: bowel polyp, phrases: ['{intestinal,colorectal} polyp', polyp in bowel], hints: [polyp] }
celiac-disease: { name: celiac disease, phrases: ['coeliac {,disease}', 'celiac {,sprue}'] }
cholecystitis:
  name: cholecystitis
  phrases: ['{inflamed,infected} {gallbladder,gall bladder}', gallbladder infection]
chronic-pancreatitis: { name: chronic pancreatitis }
cirrhosis: { name: cirrhosis, phrases: [liver cirrhosis, cirrhosis of liver] }
colitis: { name: colitis }
colon-polyp: { name: colon polyp, phrases: [colonic polyp, polyp in colon] }
crohns-disease: { name: Crohn's disease, phrases: [crohn's, crohn disease, "chron's {,disease}"] }
diverticular-disease: { name: diverticular disease, phrases: [diverticulosis, diverticula] }
diverticulitis: { name: diverticulitis }
duodenal-ulcer: { name: duodenal ulcer }
eosinophilic-esophagitis: { name: eosinophilic esophagitis, phrases: [eosinophilic oesophagitis, eoe] }
esophageal-varices: { name: esophageal varices, phrases: [oesophageal varices] }
esophagitis: { name: esophagitis, phrases: [oesophagitis] }
food-poisoning: { name: food poisoning }
gallbladder-disease: { name: gallbladder disease, phrases: ['{gallbladder,gall bladder} {problem,trouble,issue}'] }
gallstones:
  name: gallstones
  phrases: [gall stone, cholelithiasis, '{gallbladder,gall bladder} stone', stones in gallbladder]
gastric-ulcer: { name: stomach ulcer, term: gastric ulcer, phrases: [ulcer in stomach] }
gastritis: { name: gastritis, phrases: [inflamed stomach lining] }
gastroenteritis:
  name: stomach bug
  term: gastroenteritis
  phrases: ['{stomach,tummy,gastric} {bug,flu,virus}', '{vomiting,sickness} bug']
  hints: [gastro]
gastrointestinal-bleed:
  name: gastrointestinal bleed
  phrases: ['gi {bleed,bleeding}', 'gastrointestinal {bleeding,hemorrhage,haemorrhage}', '{stomach,gut} bleed']
gastroparesis: { name: gastroparesis, phrases: [delayed gastric emptying] }
gerd:
  name: acid reflux disease
  term: gastroesophageal reflux disease
  phrases:
    [
      gerd,
      gord,
      reflux disease,
      '{gastroesophageal,gastro-esophageal,gastro-oesophageal,gastrooesophageal} reflux {,disease}',
    ]
  hints: [acid reflux, reflux]
gilberts-syndrome: { name: Gilbert's syndrome, phrases: [gilbert's disease] }
h-pylori-infection: { name: H. pylori infection, phrases: [h pylori, 'helicobacter {,pylori}'] }
hemorrhoids: { name: piles, term: hemorrhoids, phrases: [haemorrhoids] }
hepatic-steatosis: { name: fatty liver, term: hepatic steatosis, phrases: [fatty liver disease, nafld, masld] }
hepatitis: { name: hepatitis }
hepatitis-a: { name: hepatitis A, phrases: [hep a] }
hepatitis-b: { name: hepatitis B, phrases: [hep b, hbv] }
hepatitis-c: { name: hepatitis C, phrases: [hep c, hcv] }
hernia: { name: hernia }
hiatal-hernia: { name: hiatal hernia, phrases: [hiatus hernia] }
incisional-hernia: { name: incisional hernia }
infant-colic: { name: infant colic, phrases: ['{infantile,baby} colic'], hints: [colic] }
inflammatory-bowel-disease: { name: inflammatory bowel disease, phrases: [ibd] }
inguinal-hernia: { name: groin hernia, term: inguinal hernia, phrases: [hernia in groin] }
irritable-bowel-syndrome: { name: irritable bowel syndrome, phrases: [ibs, irritable bowel, spastic colon] }
lactose-intolerance: { name: lactose intolerance, phrases: [lactose intolerant] }
liver-disease:
  name: liver disease
  phrases: ['liver {problem,condition,trouble,issue,disorder}']
  hints: [liver damage]
liver-failure: { name: liver failure, phrases: [hepatic failure] }
microscopic-colitis: { name: microscopic colitis }
pancreatitis: { name: pancreatitis, phrases: [inflamed pancreas] }
peptic-ulcer: { name: peptic ulcer, hints: [ulcer] }
peritonitis: { name: peritonitis }
pilonidal-cyst: { name: pilonidal cyst, phrases: ['pilonidal {sinus,disease,abscess}'] }
primary-biliary-cholangitis: { name: primary biliary cholangitis, phrases: [primary biliary cirrhosis, pbc] }
rectal-prolapse: { name: rectal prolapse, phrases: [prolapsed rectum] }
ulcerative-colitis: { name: ulcerative colitis, hints: [uc] }
umbilical-hernia: { name: umbilical hernia, phrases: [belly button hernia] }
