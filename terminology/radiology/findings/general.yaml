# Findings that can be anywhere. One with `needsSite` means nothing until a site is named: "enlarged", "normal".
# Other findings are composed from these: cardiomegaly is `enlargement` of the `heart`.
kind: finding
concepts:
  normal_appearance:
    name: normal appearance
    radlex: [normal]
    needsSite: true
    phrases:
      - 'not remarkable'
      - normal
      - normally
      - unremarkable
      - clear
      - intact
      - wnl
      - nad
      - sharp
      - midline
      - patent
      - preserved
      - maintained
      - 'within {,the }{normal,expected} {limit,range}'
      - 'within {,the }limit of normal'
      - '{upper,top} {limit of ,limit ,range of ,}normal'
      - 'well {aerated,expanded,inflated}'
      - '{non,un}obstructive'
      - non obstructive
  unchanged_appearance:
    name: unchanged appearance
    radlex: [unchanged]
    needsSite: true
  abnormality:
    name: abnormality
    radlex: [abnormal]
    sign: true
    needsSite: true
    phrases: ['injury', 'injuries', abnormality, abnormal, disease, process, pathology, finding, lesion, irregularity]
  enlargement:
    name: enlargement
    radlex: [enlargement]
    needsSite: true
    phrases: [enlarged, enlargement, enlarging, large, big, increased in size]
  prominence:
    name: prominence
    radlex: [prominent]
    needsSite: true
    phrases: [prominent, prominence, fullness, accentuated, accentuation, bulky]
  increase:
    name: increase
    radlex: [increased]
    needsSite: true
    composesOnly: true
    phrases: [increased, coarse, coarsened, coarsening]
  decrease:
    name: decrease
    radlex: [decreased]
    needsSite: true
    composesOnly: true
    phrases: [low, lower, decreased, diminished, reduced, small, shallow, poor, suboptimal, limited]
  widening:
    name: widening
    radlex: [widened]
    needsSite: true
    phrases: [widened, widening, wide]
  dilation:
    name: dilation
    radlex: [dilation]
    needsSite: true
    phrases: [dilated, dilation, dilatation, distended, distension, distention, ectatic, ectasia, engorged, engorgement]
  narrowing:
    name: narrowing
    radlex: [narrowed]
    needsSite: true
    phrases: [narrowed, narrowing, stenosis, stricture, compressed]
  obstruction:
    name: obstruction
    radlex: [obstruction]
    needsSite: true
    phrases: [obstruction, obstructed, occlusion, cutoff, cut off]
  shift:
    name: displacement
    radlex: [displacement]
    needsSite: true
    directed: true
    phrases: [shift, shifted, deviation, deviated, displaced, displacement]
  elevation:
    name: elevation
    radlex: [elevated position]
    needsSite: true
    composesOnly: true
    phrases: ['higher', elevated, elevation, raised, high riding]
  flattening:
    name: flattening
    radlex: [flattened]
    needsSite: true
    composesOnly: true
    phrases: [flattened, flattening, flat, depressed, depression]
  thickening:
    name: thickening
    radlex: [thickening]
    needsSite: true
    phrases: [thickening, thickened]
  tortuosity:
    name: tortuosity
    radlex: [tortuous]
    needsSite: true
    phrases: [tortuous, tortuosity, unfolded, unfolding, uncoiled, uncoiling, elongated]
  obscuration:
    name: obscured outline
    radlex: [obscured margin]
    needsSite: true
    phrases: [obscured, obscuration, indistinct, indistinctness, silhouetting, effaced, effacement]
  gas:
    name: gas
    radlex: [displaced gas]
    needsSite: true
    composesOnly: true
    phrases: [air, gas]
  fluid:
    name: fluid
    radlex: [effusion]
    needsSite: true
    composesOnly: true
    phrases: ['fluid{, collection}']
  calcification:
    name: calcification
    radlex: [calcification]
    usualSite: lung
    phrases: [calcification, calcified, calcific]
  deformity:
    name: deformity
    radlex: [deformity]
    usualSite: bone
    phrases: [deformity, deformed]
  lucency:
    name: lucency
    radlex: [lucent]
    sign: true
    usualSite: lung
    phrases: [lucency, lucent, hyperlucency, hyperlucent, radiolucency]
  mass:
    name: mass
    radlex: [mass]
    usualSite: lung
    phrases: ['mass{, lesion}', tumor, tumour]
  malignancy:
    name: malignancy
    radlex: [neoplasm]
    usualSite: lung
    phrases: [malignancy, neoplasm, neoplastic, cancer, carcinoma, lymphoma, mesothelioma]
  metastasis:
    name: metastasis
    radlex: [metastasis]
    usualSite: lung
    phrases: [metastasis, metastases, 'metastatic{, disease}', 'lymphangitic {spread,carcinomatosis}']
  cyst:
    name: cyst
    radlex: [cyst]
    usualSite: lung
    phrases: [cyst, 'cystic {change,lesion}']
  abscess:
    name: abscess
    radlex: [abscess]
    usualSite: lung
    phrases: [abscess]
  hematoma:
    name: hematoma
    radlex: [hematoma]
    usualSite: soft_tissue
    phrases: [hematoma]
  air_fluid_level:
    name: air-fluid level
    radlex: [displaced gas, effusion]
    usualSite: lung
    phrases: ['{air,gas} {,/ }fluid level', fluid level]
  postoperative_change:
    name: postoperative change
    radlex: [postoperative change]
    usualSite: chest_wall
    phrases: ['{postoperative,postsurgical,post operative,post surgical,surgical,postop} change', thoracotomy]
  borderline_size:
    name: borderline size
    needsSite: true
    composesOnly: true
    phrases: [borderline]
