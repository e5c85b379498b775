# English wordings for concepts/conditions-digestive.yaml. A hint only suggests its concept.
celiac-disease: { name: celiac disease, phrases: ['coeliac {,disease}', 'celiac {,sprue}'] }
colitis: { name: colitis }
crohns-disease: { name: Crohn's disease, phrases: [crohn's, crohn disease, "chron's {,disease}"] }
gallstones:
  name: gallstones
  phrases: [gall stone, cholelithiasis, '{gallbladder,gall bladder} stone', stones in gallbladder]
gastric-ulcer: { name: stomach ulcer, term: gastric ulcer, phrases: [ulcer in stomach] }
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
hemorrhoids: { name: piles, term: hemorrhoids, phrases: [haemorrhoids] }
hepatitis: { name: hepatitis }
hernia: { name: hernia }
inflammatory-bowel-disease: { name: inflammatory bowel disease, phrases: [ibd] }
irritable-bowel-syndrome: { name: irritable bowel syndrome, phrases: [ibs, irritable bowel, spastic colon] }
liver-disease:
  name: liver disease
  phrases: ['liver {problem,condition,trouble,issue,disorder}']
  hints: [liver damage]
peptic-ulcer: { name: peptic ulcer, hints: [ulcer] }
ulcerative-colitis: { name: ulcerative colitis, hints: [uc] }
