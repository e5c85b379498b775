# English wordings for concepts/medications-immune-cancer.yaml. A hint only suggests its concept.
corticosteroid:
  name: steroid
  term: corticosteroid
  phrases: ['steroid {tablet,pill,injection,shot}', glucocorticoid]
  hints: ['cortisone {,shot,injection}']
immunosuppressant:
  name: immunosuppressant
  phrases:
    [
      '{immunosuppressive,immune suppressing,anti-rejection,antirejection} {drug,tablet,pill,medicine,medication,meds}',
      '{immune,immuno} suppressant',
    ]

methotrexate: { name: methotrexate, phrases: [Trexall, Otrexup, Rasuvo, Metoject, Methoblastin, Maxtrex, mtx] }
prednisolone: { name: prednisolone, phrases: [Orapred, Panafcortelone, Predmix, Redipred, Deltacortril] }
prednisone: { name: prednisone, phrases: [Deltasone, Panafcort, Rayos] }
