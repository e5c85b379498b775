# Mental, developmental and substance use disorders. What a patient feels is a symptom, not a diagnosis.
kind: condition
concepts:
  adhd: { snomed: '406506008', display: Attention deficit hyperactivity disorder }
  adjustment-disorder: { snomed: '17226007', display: Adjustment disorder }
  agoraphobia: { snomed: '70691001', display: Agoraphobia, broader: [anxiety-disorder] }
  alcohol-dependence: { snomed: '66590003', display: Alcohol dependence }
  alcohol-misuse: { snomed: '15167005', display: Alcohol abuse }
  anorexia-nervosa: { snomed: '56882008', display: Anorexia nervosa, broader: [eating-disorder] }
  anxiety-disorder: { snomed: '197480006', display: Anxiety disorder }
  autism: { snomed: '35919005', display: Autism spectrum disorder }
  binge-eating-disorder: { snomed: '439960005', display: Binge eating disorder, broader: [eating-disorder] }
  bipolar-disorder: { snomed: '13746004', display: Bipolar disorder }
  borderline-personality-disorder:
    { snomed: '20010003', display: Borderline personality disorder, broader: [personality-disorder] }
  bulimia: { snomed: '78004001', display: Bulimia nervosa, broader: [eating-disorder] }
  claustrophobia: { snomed: '19887002', display: Claustrophobia }
  depression: { snomed: '35489007', display: Depressive disorder }
  drug-dependence: { snomed: '191816009', display: Drug dependence }
  dyslexia: { snomed: '59770006', display: Dyslexia }
  eating-disorder: { snomed: '72366004', display: Eating disorder }
  gambling-disorder: { snomed: '18085000', display: Compulsive gambling }
  gender-dysphoria: { display: Gender dysphoria }
  generalized-anxiety-disorder:
    { snomed: '21897009', display: Generalized anxiety disorder, broader: [anxiety-disorder] }
  intellectual-disability: { snomed: '110359009', display: Intellectual disability }
  major-depression: { snomed: '370143000', display: Major depressive disorder, broader: [depression] }
  mental-disorder: { snomed: '74732009', display: Mental disorder }
  ocd: { snomed: '191736004', display: Obsessive-compulsive disorder }
  opioid-dependence: { snomed: '75544000', display: Opioid dependence, broader: [drug-dependence] }
  panic-disorder: { snomed: '371631005', display: Panic disorder, broader: [anxiety-disorder] }
  personality-disorder: { snomed: '33449004', display: Personality disorder }
  postpartum-depression: { snomed: '58703003', display: Postpartum depression, broader: [depression] }
  psychosis: { snomed: '69322001', display: Psychotic disorder }
  ptsd: { snomed: '47505003', display: Posttraumatic stress disorder }
  schizoaffective-disorder: { snomed: '68890003', display: Schizoaffective disorder }
  schizophrenia: { snomed: '58214004', display: Schizophrenia }
  seasonal-affective-disorder: { snomed: '247803002', display: Seasonal affective disorder }
  social-anxiety-disorder: { snomed: '25501002', display: Social phobia, broader: [anxiety-disorder] }
  substance-misuse: { snomed: '66214007', display: Substance abuse }
