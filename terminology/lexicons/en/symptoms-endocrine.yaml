# English wordings for concepts/symptoms-endocrine.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
excessive-thirst:
  name: excessive thirst
  term: polydipsia
  phrases: [thirsty, '{increased,extreme,constant,unquenchable} thirst', cant quench thirst, cant stop drinking water]
  hints: [thirst, parched]
heat-intolerance:
  name: trouble coping with heat
  term: heat intolerance
  phrases:
    - 'cant {stand,tolerate,handle,bear,take} heat'
    - sensitive to heat
    - 'always {,feel ,feeling }{hot,too hot,overheating}'
    - hot all the time
cold-intolerance:
  name: sensitivity to cold
  term: cold intolerance
  phrases:
    - 'cant {stand,tolerate,handle,bear} cold'
    - 'always {,feel ,feeling }{cold,freezing}'
    - '{cold,freezing} all the time'
    - feel the cold more
  hints: [sensitive to cold]
