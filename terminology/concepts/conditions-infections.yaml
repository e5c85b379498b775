# Infections that belong to no single organ, and sexually transmitted ones.
kind: condition
concepts:
  covid-19: { snomed: '840539006', display: COVID-19, topics: [respiratory, fever] }
  hiv: { snomed: '86406008', display: Human immunodeficiency virus infection }
  influenza: { snomed: '6142004', display: Influenza, topics: [respiratory, fever] }
