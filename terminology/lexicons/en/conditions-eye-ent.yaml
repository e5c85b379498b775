# English wordings for concepts/conditions-eye-ent.yaml. A hint only suggests its concept.
allergic-rhinitis: { name: hay fever, term: allergic rhinitis, phrases: [hayfever, nasal allergies] }
cataract: { name: cataract }
conjunctivitis: { name: pink eye, term: conjunctivitis, phrases: [pinkeye] }
ear-infection: { name: ear infection, phrases: [infected ear, infection in ear] }
glaucoma: { name: glaucoma }
sinusitis: { name: sinus infection, term: sinusitis, phrases: [infected sinuses, rhinosinusitis] }
