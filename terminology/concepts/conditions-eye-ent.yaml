# Diseases of the eyes, ears, nose, mouth and throat.
kind: condition
concepts:
  allergic-rhinitis: { snomed: '61582004', display: Allergic rhinitis, topics: [allergic, nose] }
  cataract: { snomed: '193570009', display: Cataract }
  conjunctivitis: { snomed: '9826008', display: Conjunctivitis, topics: [eyes] }
  ear-infection: { display: Ear infection, topics: [ent, ear] }
  glaucoma: { snomed: '23986001', display: Glaucoma }
  sinusitis: { snomed: '36971009', display: Sinusitis, topics: [ent, nose] }
