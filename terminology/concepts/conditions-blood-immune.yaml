# Blood, clotting, immune and chromosomal disorders.
kind: condition
concepts:
  allergic-reaction: { snomed: '419076005', display: Allergic reaction, topics: [allergic] }
  amyloidosis: { snomed: '17602002', display: Amyloidosis }
  anaphylaxis: { snomed: '39579001', display: Anaphylaxis, topics: [allergic] }
  anemia: { snomed: '271737000', display: Anemia }
  antiphospholipid-syndrome: { snomed: '26843008', display: Antiphospholipid syndrome, broader: [thrombophilia] }
  aplastic-anemia: { snomed: '306058006', display: Aplastic anemia, broader: [anemia] }
  autoimmune-disease: { snomed: '85828009', display: Autoimmune disease }
  bleeding-disorder: { snomed: '64779008', display: Blood coagulation disorder }
  common-variable-immunodeficiency:
    { snomed: '23238000', display: Common variable agammaglobulinemia, broader: [immunodeficiency] }
  down-syndrome: { snomed: '41040004', display: Complete trisomy 21 syndrome }
  factor-v-leiden: { snomed: '307091009', display: Factor V Leiden mutation, broader: [thrombophilia] }
  g6pd-deficiency: { snomed: '124134002', display: Deficiency of glucose-6-phosphate dehydrogenase }
  hemolytic-anemia: { snomed: '61261009', display: Hemolytic anemia, broader: [anemia] }
  hemophilia: { snomed: '90935002', display: Hemophilia, broader: [bleeding-disorder] }
  hereditary-angioedema: { display: Hereditary angioedema }
  immune-thrombocytopenia: { snomed: '2897005', display: Immune thrombocytopenia, broader: [thrombocytopenia] }
  immunodeficiency: { snomed: '234532001', display: Immunodeficiency disorder }
  iron-deficiency-anemia: { snomed: '87522002', display: Iron deficiency anemia, broader: [anemia, iron-deficiency] }
  klinefelter-syndrome: { snomed: '22053006', display: Klinefelter syndrome }
  lynch-syndrome: { display: Lynch syndrome }
  malignant-hyperthermia: { snomed: '405501007', display: Malignant hyperthermia }
  mgus: { snomed: '277577000', display: Monoclonal gammopathy of uncertain significance }
  neurofibromatosis: { snomed: '19133005', display: Neurofibromatosis syndrome }
  neutropenia: { snomed: '303011007', display: Neutropenic disorder, broader: [immunodeficiency] }
  pernicious-anemia: { snomed: '84027009', display: Pernicious anemia, broader: [anemia] }
  polycythemia: { snomed: '127062003', display: Erythrocytosis }
  polycythemia-vera: { snomed: '109992005', display: Polycythemia vera (clinical), broader: [polycythemia] }
  sickle-cell-disease: { snomed: '417357006', display: Sickling disorder due to hemoglobin S }
  sickle-cell-trait: { snomed: '16402000', display: Sickle cell trait }
  thalassemia: { snomed: '40108008', display: Thalassemia }
  thrombocytopenia: { snomed: '302215000', display: Thrombocytopenic disorder }
  thrombophilia: { snomed: '234467004', display: Thrombophilia }
  turner-syndrome: { snomed: '38804009', display: Turner syndrome }
  von-willebrand-disease: { snomed: '128105004', display: von Willebrand disorder, broader: [bleeding-disorder] }
