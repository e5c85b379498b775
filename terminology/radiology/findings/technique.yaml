kind: technique
concepts:
  pa_projection:
    name: posteroanterior projection
    radlex: [posteroanterior projection]
    phrases: [pa, posteroanterior, postero anterior]
  ap_projection:
    name: anteroposterior projection
    radlex: [anteroposterior projection]
    phrases: [ap, anteroposterior, antero posterior]
  frontal_projection:
    name: frontal projection
    radlex: [frontal projection]
    phrases: ['frontal {view,projection,radiograph,film,chest,image}', frontal]
  lateral_projection:
    name: lateral projection
    radlex: [lateral projection]
    phrases:
      - 'the lateral {exam,study}'
      - 'lateral {view,projection,radiograph,film,chest radiograph,chest x ray,image}'
      - '{and,/} {lateral,lat}{, view}'
  oblique_projection:
    name: oblique projection
    radlex: [oblique projection]
    phrases: ['oblique {view,projection}']
  lordotic_projection:
    name: lordotic projection
    radlex: [apical projection]
    phrases: ['{,apical }lordotic']
  decubitus_position:
    name: decubitus position
    radlex: [decubitus position]
    phrases: ['{,lateral }decubitus']
  upright_position:
    name: upright position
    radlex: [upright position]
    phrases: [upright, erect, semiupright, semierect]
  supine_position:
    name: supine position
    radlex: [supine position]
    phrases: [supine, recumbent]
  portable:
    name: portable study
    radlex: [portable]
    phrases: [portable, bedside, mobile]
  expiratory_view:
    name: expiratory view
    radlex: [end expiration]
    phrases: [expiratory, expiration]
  rotation:
    name: rotation
    radlex: [patient position]
    phrases: [rotated, rotation]
  exposure_fault:
    name: faulty exposure
    radlex: [image quality]
    phrases: ['{under,over,under ,over }{penetrated,penetration,exposed,exposure}']
  limited_study:
    name: limited study
    radlex: [limited]
    phrases:
      - '{limited,suboptimal,nondiagnostic} {study,exam,examination,evaluation,film}'
      - '{study,exam,examination,evaluation} {,is }limited'
  artifact:
    name: artifact
    radlex: [artifact]
    phrases: [artifact, artefact, artifactual, 'motion{, blur}', 'summation{, shadow}']
