# English wordings for concepts/conditions-endocrine.yaml. A hint only suggests its concept.
acromegaly: { name: acromegaly }
addisons-disease: { name: Addison's disease, phrases: [addison's] }
adrenal-insufficiency: { name: adrenal insufficiency }
cushings-syndrome: { name: Cushing's syndrome, phrases: ["cushing's {,disease}"] }
dehydration: { name: dehydration }
diabetes: { name: diabetes, term: diabetes mellitus, phrases: [diabetic, sugar diabetes], hints: [sugar, sugars, dm] }
diabetes-insipidus: { name: diabetes insipidus }
diabetic-ketoacidosis: { name: diabetic ketoacidosis, phrases: [dka] }
dyslipidemia: { name: dyslipidemia, phrases: [dyslipidaemia] }
familial-hypercholesterolemia:
  name: familial hypercholesterolemia
  phrases: [familial hypercholesterolaemia, '{inherited,familial} high cholesterol']
folate-deficiency: { name: folate deficiency, phrases: [low folate, folic acid deficiency] }
gestational-diabetes:
  name: gestational diabetes
  phrases: ['diabetes {in,during,of} pregnancy', pregnancy diabetes, 'diabetes {when,while} {,i was} pregnant', gdm]
goiter: { name: goiter, phrases: [goitre, enlarged thyroid] }
graves-disease: { name: Graves' disease, hints: [graves] }
hashimotos-thyroiditis: { name: Hashimoto's thyroiditis, phrases: ["hashimoto's {,disease}"] }
hemochromatosis: { name: hemochromatosis, phrases: [haemochromatosis], hints: [iron overload] }
hypercalcemia: { name: high calcium, term: hypercalcemia, phrases: [hypercalcaemia] }
hypercholesterolemia:
  name: high cholesterol
  term: hypercholesterolemia
  phrases: [hypercholesterolaemia, '{raised,elevated,high blood} cholesterol', 'cholesterol {is,was} high']
  hints: [cholesterol, 'cholesterol {problem,issue}']
hyperglycemia:
  name: high blood sugar
  term: hyperglycemia
  phrases: [hyperglycaemia, '{raised,elevated} blood sugar', high blood glucose]
  hints: [high sugar]
hyperkalemia: { name: high potassium, term: hyperkalemia, phrases: [hyperkalaemia] }
hyperlipidemia: { name: high blood fats, term: hyperlipidemia, phrases: [hyperlipidaemia, '{high,raised} lipids', hld] }
hyperparathyroidism: { name: hyperparathyroidism, phrases: [overactive parathyroid] }
hyperthyroidism:
  name: overactive thyroid
  term: hyperthyroidism
  phrases: [over active thyroid, hyperthyroid, thyroid is overactive]
  hints: [high thyroid, thyrotoxicosis]
hypertriglyceridemia:
  name: high triglycerides
  term: hypertriglyceridemia
  phrases: [hypertriglyceridaemia, '{raised,elevated} triglycerides']
hypoglycemia:
  name: low blood sugar
  term: hypoglycemia
  phrases: [hypoglycaemia, hypoglycemic, hypoglycaemic, low blood glucose]
  hints: [hypo, low sugar]
hypokalemia: { name: low potassium, term: hypokalemia, phrases: [hypokalaemia] }
hyponatremia: { name: low sodium, term: hyponatremia, phrases: [hyponatraemia] }
hypoparathyroidism: { name: hypoparathyroidism, phrases: [underactive parathyroid] }
hypopituitarism: { name: hypopituitarism, phrases: [underactive pituitary] }
hypothyroidism:
  name: underactive thyroid
  term: hypothyroidism
  phrases:
    ['{under active,low,slow,sluggish} thyroid', hypothyroid, 'thyroid is {underactive,low}', myxedema, myxoedema]
insulin-resistance: { name: insulin resistance, phrases: [insulin resistant] }
iron-deficiency: { name: iron deficiency, phrases: ['low {,in,on} iron', 'iron {deficient,is low}', low ferritin] }
male-hypogonadism:
  name: low testosterone
  term: male hypogonadism
  phrases: [testosterone deficiency]
  hints: [low t]
malnutrition: { name: malnutrition, phrases: [malnourished] }
metabolic-syndrome: { name: metabolic syndrome }
obesity: { name: obesity, phrases: [obese] }
overweight: { name: overweight }
prediabetes: { name: prediabetes, phrases: ['pre-{diabetes,diabetic}', prediabetic, 'borderline {diabetes,diabetic}'] }
severe-obesity: { name: severe obesity, phrases: [morbid obesity, morbidly obese] }
thyroid-disorder:
  name: thyroid problem
  term: thyroid disorder
  phrases: ['thyroid {disease,condition,issue,trouble}', '{problem,trouble} with thyroid']
  hints: [thyroid]
thyroid-nodule: { name: thyroid nodule, phrases: ['nodule {on,in} thyroid'] }
type-1-diabetes:
  name: type 1 diabetes
  term: type 1 diabetes mellitus
  phrases:
    [
      'type {1,one,i} {diabetes,diabetic,dm}',
      '{diabetes,diabetic,diabetes mellitus} type {1,one,i}',
      t1d,
      t1dm,
      'juvenile {,onset} diabetes',
    ]
  hints: ['type {1,one}', iddm, insulin dependent diabetes]
type-2-diabetes:
  name: type 2 diabetes
  term: type 2 diabetes mellitus
  phrases:
    [
      'type {2,two,ii} {diabetes,diabetic,dm}',
      '{diabetes,diabetic,diabetes mellitus} type {2,two,ii}',
      t2d,
      t2dm,
      dm2,
      niddm,
      '{adult onset,non insulin dependent} diabetes',
    ]
  hints: ['type {2,two}']
vitamin-b12-deficiency:
  name: vitamin B12 deficiency
  phrases: ['low {,in,on} {,vitamin} b12', 'b12 {deficiency,deficient,is low}']
vitamin-d-deficiency:
  name: vitamin D deficiency
  phrases: ['low {,in,on} {vitamin,vit} d', '{vitamin,vit} d {deficient,is low}', vit d deficiency]
