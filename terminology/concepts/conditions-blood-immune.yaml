# Blood, clotting, immune and chromosomal disorders.
kind: condition
concepts:
  anemia: { snomed: '271737000', display: Anemia }
  bleeding-disorder: { snomed: '64779008', display: Blood coagulation disorder }
  hemophilia: { snomed: '90935002', display: Hemophilia, broader: [bleeding-disorder] }
  immunodeficiency: { snomed: '234532001', display: Immunodeficiency disorder }
  sickle-cell-disease: { snomed: '417357006', display: Sickling disorder due to hemoglobin S }
