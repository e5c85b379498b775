# Steroids, immunosuppressants and cancer treatments. Classes come first.
kind: medication
concepts:
  corticosteroid: { snomed: '116566001', display: Steroid }
  immunosuppressant: { display: Immunosuppressant }

  methotrexate: { rxnorm: '6851', display: methotrexate, broader: [immunosuppressant] }
  prednisolone: { rxnorm: '8638', display: prednisolone, broader: [corticosteroid, immunosuppressant] }
  prednisone: { rxnorm: '8640', display: prednisone, broader: [corticosteroid, immunosuppressant] }
