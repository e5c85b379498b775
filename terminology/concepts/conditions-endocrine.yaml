# Hormonal, metabolic and nutritional conditions.
kind: condition
concepts:
  acromegaly: { snomed: '74107003', display: Acromegaly }
  addisons-disease: { snomed: '363732003', display: Addison's disease, broader: [adrenal-insufficiency] }
  adrenal-insufficiency: { snomed: '386584007', display: Adrenal cortical hypofunction }
  cushings-syndrome: { snomed: '47270006', display: Hypercortisolism }
  dehydration: { snomed: '34095006', display: Dehydration }
  diabetes: { snomed: '73211009', display: Diabetes mellitus }
  diabetes-insipidus: { snomed: '15771004', display: Diabetes insipidus }
  diabetic-ketoacidosis: { snomed: '420422005', display: Diabetic ketoacidosis, broader: [diabetes] }
  dyslipidemia: { snomed: '370992007', display: Dyslipidemia }
  familial-hypercholesterolemia:
    { snomed: '398036000', display: Familial hypercholesterolemia, broader: [hypercholesterolemia] }
  folate-deficiency: { snomed: '190633005', display: Folic acid deficiency }
  gestational-diabetes: { snomed: '11687002', display: Gestational diabetes mellitus }
  goiter: { snomed: '3716002', display: Goiter, broader: [thyroid-disorder] }
  graves-disease: { snomed: '353295004', display: Graves' disease, broader: [thyroid-disorder] }
  hashimotos-thyroiditis: { snomed: '21983002', display: Hashimoto thyroiditis, broader: [thyroid-disorder] }
  hemochromatosis: { snomed: '399187006', display: Hemochromatosis }
  hypercalcemia: { snomed: '66931009', display: Hypercalcemia }
  hypercholesterolemia: { snomed: '13644009', display: Hypercholesterolemia, broader: [hyperlipidemia] }
  hyperglycemia: { snomed: '80394007', display: Hyperglycemia }
  hyperkalemia: { snomed: '14140009', display: Hyperkalemia }
  hyperlipidemia: { snomed: '55822004', display: Hyperlipidemia }
  hyperparathyroidism: { snomed: '66999008', display: Hyperparathyroidism }
  hyperthyroidism: { snomed: '34486009', display: Hyperthyroidism, broader: [thyroid-disorder] }
  hypertriglyceridemia: { snomed: '302870006', display: Hypertriglyceridemia, broader: [hyperlipidemia] }
  hypoglycemia: { snomed: '302866003', display: Hypoglycemia }
  hypokalemia: { snomed: '43339004', display: Hypokalemia }
  hyponatremia: { snomed: '89627008', display: Hyponatremia }
  hypoparathyroidism: { snomed: '36976004', display: Hypoparathyroidism }
  hypopituitarism: { snomed: '74728003', display: Hypopituitarism }
  hypothyroidism: { snomed: '40930008', display: Hypothyroidism, broader: [thyroid-disorder] }
  insulin-resistance: { display: Insulin resistance }
  iron-deficiency: { snomed: '35240004', display: Iron deficiency }
  male-hypogonadism: { snomed: '48723006', display: Male hypogonadism }
  malnutrition: { snomed: '2492009', display: Nutritional disorder }
  metabolic-syndrome: { snomed: '237602007', display: Metabolic syndrome X }
  obesity: { snomed: '414916001', display: Obesity }
  overweight: { snomed: '238131007', display: Overweight }
  prediabetes: { display: Prediabetes }
  severe-obesity: { snomed: '238136002', display: Morbid obesity, broader: [obesity] }
  thyroid-disorder: { snomed: '14304000', display: Disorder of thyroid gland }
  thyroid-nodule: { snomed: '237495005', display: Thyroid nodule, broader: [thyroid-disorder] }
  type-1-diabetes: { snomed: '46635009', display: Type 1 diabetes mellitus, broader: [diabetes] }
  type-2-diabetes: { snomed: '44054006', display: Type 2 diabetes mellitus, broader: [diabetes] }
  vitamin-b12-deficiency: { snomed: '190634004', display: Cobalamin deficiency }
  vitamin-d-deficiency: { snomed: '34713006', display: Vitamin D deficiency }
