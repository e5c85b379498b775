# Hormonal, metabolic and nutritional conditions.
kind: condition
concepts:
  diabetes: { snomed: '73211009', display: Diabetes mellitus }
  hypercholesterolemia: { snomed: '13644009', display: Hypercholesterolemia, broader: [hyperlipidemia] }
  hyperlipidemia: { snomed: '55822004', display: Hyperlipidemia }
  hyperthyroidism: { snomed: '34486009', display: Hyperthyroidism, broader: [thyroid-disorder] }
  hypothyroidism: { snomed: '40930008', display: Hypothyroidism, broader: [thyroid-disorder] }
  obesity: { snomed: '414916001', display: Obesity }
  prediabetes: { display: Prediabetes }
  thyroid-disorder: { snomed: '14304000', display: Disorder of thyroid gland }
  type-1-diabetes: { snomed: '46635009', display: Type 1 diabetes mellitus, broader: [diabetes] }
  type-2-diabetes: { snomed: '44054006', display: Type 2 diabetes mellitus, broader: [diabetes] }
