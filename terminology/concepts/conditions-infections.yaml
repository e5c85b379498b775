# Infections that belong to no single organ, and sexually transmitted ones.
kind: condition
concepts:
  aids: { snomed: '62479008', display: AIDS, broader: [hiv, immunodeficiency] }
  candidiasis: { snomed: '78048006', display: Candidiasis, broader: [fungal-infection], topics: [genitourinary] }
  chlamydia: { snomed: '105629000', display: Chlamydial infection, topics: [genitourinary] }
  clostridioides-difficile-infection: { snomed: '186431008', display: Clostridioides difficile infection }
  covid-19: { snomed: '840539006', display: COVID-19, topics: [respiratory, fever] }
  dengue: { snomed: '38362002', display: Dengue }
  fungal-infection: { snomed: '3218000', display: Mycosis }
  genital-herpes:
    { snomed: '33839006', display: Genital herpes simplex, broader: [herpes-simplex, sexually-transmitted-infection] }
  genital-warts: { snomed: '266113007', display: Genital warts, broader: [sexually-transmitted-infection] }
  giardiasis: { snomed: '58265007', display: Giardiasis }
  gonorrhea: { snomed: '15628003', display: Gonorrhea, broader: [sexually-transmitted-infection] }
  hand-foot-and-mouth-disease:
    { snomed: '266108008', display: Enteroviral vesicular stomatitis with exanthem, topics: [skin, rash, fever] }
  herpes-simplex: { snomed: '88594005', display: Herpes simplex }
  hiv: { snomed: '86406008', display: Human immunodeficiency virus infection }
  hpv-infection: { snomed: '240532009', display: Human papilloma virus infection }
  infectious-mononucleosis: { snomed: '271558008', display: Infectious mononucleosis, topics: [ent, throat, fever] }
  influenza: { snomed: '6142004', display: Influenza, topics: [respiratory, fever] }
  latent-tuberculosis: { snomed: '11999007', display: Inactive tuberculosis }
  long-covid: { snomed: '1119303003', display: Post-acute COVID-19 }
  lyme-disease: { snomed: '23502006', display: Lyme disease }
  malaria: { snomed: '61462000', display: Malaria }
  measles: { snomed: '14189004', display: Measles, topics: [skin, rash, fever] }
  mrsa-infection: { snomed: '266096002', display: Methicillin resistant Staphylococcus aureus infection }
  mumps: { snomed: '36989005', display: Mumps }
  norovirus:
    {
      snomed: '24789006',
      display: Viral gastroenteritis due to Norwalk-like agent,
      topics: [gastrointestinal, upper-gut, bowel],
    }
  pertussis: { snomed: '27836007', display: Pertussis, topics: [respiratory] }
  pinworms: { snomed: '266162007', display: Enterobiasis, topics: [gastrointestinal, bowel] }
  polio: { snomed: '398102009', display: Acute poliomyelitis }
  rheumatic-fever: { snomed: '58718002', display: Rheumatic fever }
  rsv-infection: { snomed: '55735004', display: Respiratory syncytial virus infection, topics: [respiratory] }
  rubella: { snomed: '36653000', display: Rubella }
  scarlet-fever: { snomed: '30242009', display: Scarlet fever, topics: [skin, rash, fever] }
  sepsis: { snomed: '91302008', display: Sepsis }
  sexually-transmitted-infection:
    { snomed: '8098009', display: Sexually transmitted infectious disease, topics: [genitourinary] }
  staph-infection: { snomed: '56038003', display: Staphylococcal infectious disease }
  syphilis: { snomed: '76272004', display: Syphilis, broader: [sexually-transmitted-infection] }
  trichomoniasis: { snomed: '56335008', display: Infection by Trichomonas, broader: [sexually-transmitted-infection] }
  tuberculosis: { snomed: '56717001', display: Tuberculosis }
  typhoid: { snomed: '4834000', display: Typhoid fever }
  varicella: { snomed: '38907003', display: Varicella, topics: [skin, rash, fever] }
  viral-infection: { snomed: '34014006', display: Viral disease, topics: [constitutional] }
