# English wordings for concepts/conditions-blood-immune.yaml. A hint only suggests its concept.
allergic-reaction: { name: allergic reaction }
amyloidosis: { name: amyloidosis }
anaphylaxis: { name: anaphylaxis, phrases: ['anaphylactic {,shock,reaction}'] }
anemia: { name: anemia, phrases: [anaemia, anemic, anaemic, 'low {hemoglobin,haemoglobin}'], hints: [low blood count] }
antiphospholipid-syndrome:
  name: antiphospholipid syndrome
  phrases: [hughes syndrome, antiphospholipid antibody syndrome]
aplastic-anemia: { name: aplastic anemia, phrases: [aplastic anaemia] }
autoimmune-disease: { name: autoimmune disease, phrases: ['{autoimmune,auto-immune} {disorder,condition,disease}'] }
bleeding-disorder: { name: bleeding disorder, phrases: [coagulopathy], hints: ['{,blood} clotting {disorder,problem}'] }
common-variable-immunodeficiency: { name: common variable immunodeficiency, phrases: [cvid] }
down-syndrome: { name: Down syndrome, phrases: [down's syndrome, trisomy 21] }
factor-v-leiden: { name: factor V Leiden, phrases: ['factor {5,five} leiden'] }
g6pd-deficiency: { name: G6PD deficiency, phrases: [g6pd, favism] }
hemolytic-anemia: { name: hemolytic anemia, phrases: [haemolytic anaemia] }
hemophilia: { name: hemophilia, phrases: [haemophilia, hemophiliac, haemophiliac] }
hereditary-angioedema: { name: hereditary angioedema, phrases: [hereditary angio-oedema] }
immune-thrombocytopenia:
  name: immune thrombocytopenia
  phrases: [itp, '{idiopathic,immune} thrombocytopenic purpura']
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
iron-deficiency-anemia: { name: iron deficiency anemia, phrases: ['iron {deficiency,deficient} {anemia,anaemia}'] }
klinefelter-syndrome: { name: Klinefelter syndrome, phrases: ["klinefelter's {,syndrome}"] }
lynch-syndrome: { name: Lynch syndrome, phrases: [hnpcc] }
malignant-hyperthermia: { name: malignant hyperthermia, phrases: [malignant hyperpyrexia] }
mgus: { name: MGUS, phrases: [monoclonal gammopathy] }
neurofibromatosis: { name: neurofibromatosis }
neutropenia:
  name: neutropenia
  phrases: [neutropenic, low neutrophils]
  hints: ['low white {,blood} {count,cells,cell count}']
pernicious-anemia: { name: pernicious anemia, phrases: [pernicious anaemia] }
polycythemia: { name: polycythemia, phrases: [polycythaemia] }
polycythemia-vera: { name: polycythemia vera, phrases: ['{polycythaemia,polycythemia} {,rubra} vera'] }
sickle-cell-disease: { name: sickle cell disease, phrases: ['sickle cell {,anemia,anaemia,disorder}'] }
sickle-cell-trait: { name: sickle cell trait, phrases: [sickle cell carrier, sickle trait] }
thalassemia: { name: thalassemia, phrases: [thalassaemia] }
thrombocytopenia: { name: low platelets, term: thrombocytopenia, phrases: [low platelet count] }
thrombophilia: { name: thrombophilia, phrases: [hypercoagulable state] }
turner-syndrome: { name: Turner syndrome, phrases: [turner's syndrome] }
von-willebrand-disease: { name: von Willebrand disease, phrases: ["von willebrand's {,disease}", vwd] }
