# Psychiatric symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  low-mood: { snomed: '366979004', display: Depressed mood, topics: [psychiatric, mood] }
  anxiety: { snomed: '48694002', display: Anxiety, topics: [psychiatric, mood] }
  insomnia: { snomed: '193462001', display: Insomnia, topics: [psychiatric, sleep, accompanying] }
  loss-of-interest: { display: Anhedonia, topics: [psychiatric, mood] }
  suicidal-thoughts: { snomed: '6471006', display: Suicidal thoughts, topics: [psychiatric, mood] }
