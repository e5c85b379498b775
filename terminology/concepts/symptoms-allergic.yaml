# Allergic and immunologic symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  itchy-eyes:
    { snomed: '74776002', display: Itching of eye, topics: [allergic], composes: { finding: itching, site: eye } }
  recurrent-infections: { display: Recurrent infections, topics: [allergic] }
  lip-swelling:
    snomed: '699376002'
    display: Lip swelling
    topics: [allergic, mouth]
    composes: { finding: swelling, site: lip }
  tongue-swelling:
    snomed: '421262002'
    display: Tongue swelling
    topics: [allergic, mouth]
    composes: { finding: swelling, site: tongue }
  facial-swelling:
    snomed: '278528006'
    display: Facial swelling
    broader: [swelling]
    topics: [allergic]
    composes: { finding: swelling, site: face }
  itchy-nose: { display: Itching of nose, topics: [allergic, nose], composes: { finding: itching, site: nose } }
  angioedema: { snomed: '41291007', display: Angioedema, broader: [swelling], topics: [allergic] }
