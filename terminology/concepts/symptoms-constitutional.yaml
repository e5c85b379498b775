# Constitutional symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  fever: { snomed: '386661006', display: Fever, topics: [constitutional, fever, accompanying] }
  chills: { snomed: '43724002', display: Chill, topics: [constitutional, fever, accompanying] }
  night-sweats: { snomed: '42984000', display: Night sweats, topics: [constitutional, fever, accompanying] }
  fatigue: { snomed: '84229001', display: Fatigue, topics: [constitutional, tiredness, accompanying] }
  malaise: { snomed: '367391008', display: Malaise, topics: [constitutional, tiredness, accompanying] }
  generalized-weakness: { snomed: '13791008', display: Asthenia, topics: [constitutional, tiredness, accompanying] }
  weight-loss: { snomed: '89362005', display: Weight loss, topics: [constitutional, weight] }
  weight-gain: { snomed: '8943002', display: Weight gain, topics: [constitutional, weight] }
  poor-appetite: { snomed: '79890006', display: Loss of appetite, topics: [constitutional, weight, accompanying] }
