# English wordings for concepts/conditions-endocrine.yaml. A hint only suggests its concept.
diabetes: { name: diabetes, term: diabetes mellitus, phrases: [diabetic, sugar diabetes], hints: [sugar, sugars, dm] }
hypercholesterolemia:
  name: high cholesterol
  term: hypercholesterolemia
  phrases: [hypercholesterolaemia, '{raised,elevated,high blood} cholesterol', 'cholesterol {is,was} high']
  hints: [cholesterol, 'cholesterol {problem,issue}']
hyperlipidemia: { name: high blood fats, term: hyperlipidemia, phrases: [hyperlipidaemia, '{high,raised} lipids', hld] }
hyperthyroidism:
  name: overactive thyroid
  term: hyperthyroidism
  phrases: [over active thyroid, hyperthyroid, thyroid is overactive]
  hints: [high thyroid, thyrotoxicosis]
hypothyroidism:
  name: underactive thyroid
  term: hypothyroidism
  phrases:
    ['{under active,low,slow,sluggish} thyroid', hypothyroid, 'thyroid is {underactive,low}', myxedema, myxoedema]
obesity: { name: obesity, phrases: [obese] }
prediabetes: { name: prediabetes, phrases: ['pre-{diabetes,diabetic}', prediabetic, 'borderline {diabetes,diabetic}'] }
thyroid-disorder:
  name: thyroid problem
  term: thyroid disorder
  phrases: ['thyroid {disease,condition,issue,trouble}', '{problem,trouble} with thyroid']
  hints: [thyroid]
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
