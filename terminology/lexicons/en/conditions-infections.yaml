# English wordings for concepts/conditions-infections.yaml. A hint only suggests its concept.
aids:
  name: acquired immunodeficiency syndrome
  phrases: [acquired immune deficiency syndrome, hiv/aids]
  hints: [aids]
candidiasis: { name: yeast infection, term: candidiasis, phrases: [thrush, candida] }
chlamydia: { name: chlamydia }
clostridioides-difficile-infection:
  name: C. diff infection
  term: Clostridioides difficile infection
  phrases: [c diff, cdiff, '{c,clostridium,clostridioides} difficile']
covid-19: { name: COVID-19, phrases: [covid, covid19, coronavirus, sars-cov-2], hints: [corona] }
dengue: { name: dengue, phrases: [dengue fever] }
fungal-infection: { name: fungal infection }
genital-herpes: { name: genital herpes }
genital-warts: { name: genital warts }
giardiasis: { name: giardiasis, phrases: [giardia] }
gonorrhea: { name: gonorrhea, phrases: [gonorrhoea] }
hand-foot-and-mouth-disease:
  name: 'hand, foot and mouth disease'
  phrases: ['hand foot and mouth {,disease}', 'hand, foot and mouth', hfmd]
herpes-simplex: { name: herpes, term: herpes simplex, phrases: [hsv] }
hiv: { name: HIV, term: HIV infection, phrases: [hiv positive, human immunodeficiency virus] }
hpv-infection: { name: HPV infection, phrases: [hpv, 'human papilloma{, }virus'] }
infectious-mononucleosis: { name: glandular fever, term: infectious mononucleosis, phrases: [mononucleosis, mono] }
influenza: { name: flu, term: influenza }
latent-tuberculosis: { name: latent tuberculosis, phrases: [latent tb] }
long-covid:
  name: long COVID
  term: post-COVID condition
  phrases: ['post-covid {syndrome,condition}', long-haul covid]
lyme-disease: { name: Lyme disease, phrases: ["lyme's {,disease}", lyme] }
malaria: { name: malaria }
measles: { name: measles }
mrsa-infection: { name: MRSA infection, phrases: [mrsa] }
mumps: { name: mumps }
norovirus: { name: norovirus, phrases: [winter vomiting bug] }
pertussis: { name: whooping cough, term: pertussis }
pinworms: { name: pinworms, phrases: [pinworm, threadworm] }
polio: { name: polio, phrases: [poliomyelitis] }
rheumatic-fever: { name: rheumatic fever }
rsv-infection: { name: RSV infection, phrases: [rsv, respiratory syncytial virus] }
rubella: { name: rubella, phrases: [german measles] }
scarlet-fever: { name: scarlet fever, phrases: [scarlatina] }
sepsis: { name: sepsis, phrases: [septicemia, septicaemia, blood poisoning] }
sexually-transmitted-infection:
  name: sexually transmitted infection
  phrases: [sti, std, sexually transmitted disease, venereal disease]
staph-infection: { name: staph infection, phrases: [staphylococcal infection, golden staph] }
syphilis: { name: syphilis }
trichomoniasis: { name: trichomoniasis, phrases: [trichomonas] }
tuberculosis: { name: tuberculosis, phrases: [tb] }
typhoid: { name: typhoid, phrases: [typhoid fever] }
varicella: { name: chickenpox, term: varicella, phrases: [chicken pox] }
viral-infection: { name: viral infection, phrases: [viral illness], hints: [virus] }
