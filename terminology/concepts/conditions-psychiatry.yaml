# Mental, developmental and substance use disorders. What a patient feels is a symptom, not a diagnosis.
kind: condition
concepts:
  adhd: { snomed: '406506008', display: Attention deficit hyperactivity disorder }
  anxiety-disorder: { snomed: '197480006', display: Anxiety disorder }
  bipolar-disorder: { snomed: '13746004', display: Bipolar disorder }
  depression: { snomed: '35489007', display: Depressive disorder }
  ptsd: { snomed: '47505003', display: Posttraumatic stress disorder }
  schizophrenia: { snomed: '58214004', display: Schizophrenia }
