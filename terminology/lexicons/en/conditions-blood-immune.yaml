# English wordings for concepts/conditions-blood-immune.yaml. A hint only suggests its concept.
anemia: { name: anemia, phrases: [anaemia, anemic, anaemic, 'low {hemoglobin,haemoglobin}'], hints: [low blood count] }
bleeding-disorder: { name: bleeding disorder, phrases: [coagulopathy], hints: ['{,blood} clotting {disorder,problem}'] }
hemophilia: { name: hemophilia, phrases: [haemophilia, hemophiliac, haemophiliac] }
immunodeficiency:
  name: weak immune system
  term: immunodeficiency
  phrases:
    [
      '{weakened,low,compromised,suppressed,poor} immune system',
      immunocompromised,
      immunosuppressed,
      'immuno-{compromised,suppressed}',
      'immune {deficiency,compromised}',
      immunosuppression,
    ]
  hints: [low immunity]
sickle-cell-disease: { name: sickle cell disease, phrases: ['sickle cell {,anemia,anaemia,disorder}'] }
