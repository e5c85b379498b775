# Cancers and other tumors.
kind: condition
concepts:
  acoustic-neuroma: { snomed: '126949007', display: Acoustic neuroma, broader: [tumor] }
  acute-lymphoblastic-leukemia: { snomed: '91857003', display: Acute lymphoid leukemia, broader: [cancer, leukemia] }
  acute-myeloid-leukemia:
    { snomed: '91861009', display: 'Acute myeloid leukemia, disease', broader: [cancer, leukemia] }
  anal-cancer: { display: Anal cancer, broader: [cancer] }
  basal-cell-carcinoma: { snomed: '254701007', display: Basal cell carcinoma of skin, broader: [cancer, skin-cancer] }
  bladder-cancer: { snomed: '399326009', display: Malignant tumor of urinary bladder, broader: [cancer] }
  blood-cancer: { display: Blood cancer, broader: [cancer] }
  bone-cancer: { snomed: '428281000', display: Malignant neoplasm of bone, broader: [cancer] }
  brain-cancer: { snomed: '428061005', display: Malignant neoplasm of brain, broader: [cancer, brain-tumor] }
  brain-tumor: { snomed: '126952004', display: Neoplasm of brain, broader: [tumor] }
  breast-cancer: { snomed: '254837009', display: Malignant tumor of breast, broader: [cancer] }
  cancer: { snomed: '363346000', display: Malignant neoplastic disease }
  cervical-cancer: { snomed: '363354003', display: Malignant tumor of cervix, broader: [cancer] }
  chronic-lymphocytic-leukemia:
    { snomed: '92814006', display: 'Chronic lymphoid leukemia, disease', broader: [cancer, leukemia] }
  chronic-myeloid-leukemia: { snomed: '92818009', display: Chronic myeloid leukemia, broader: [cancer, leukemia] }
  colon-cancer: { snomed: '363406005', display: Malignant tumor of colon, broader: [cancer, colorectal-cancer] }
  colorectal-cancer: { snomed: '363510005', display: Malignant tumor of large intestine, broader: [cancer] }
  endometrial-cancer:
    {
      snomed: '188192002',
      display: Malignant neoplasm of endometrium of corpus uteri,
      broader: [cancer, uterine-cancer],
    }
  esophageal-cancer: { snomed: '363402007', display: Malignant tumor of esophagus, broader: [cancer] }
  glioblastoma: { snomed: '393563007', display: Glioblastoma multiforme, broader: [cancer] }
  head-and-neck-cancer: { snomed: '255056009', display: Malignant tumor of head and neck, broader: [cancer] }
  hodgkin-lymphoma: { snomed: '118599009', display: Hodgkin's disease (clinical), broader: [cancer, lymphoma] }
  kidney-cancer: { snomed: '363518003', display: Malignant tumor of kidney, broader: [cancer] }
  laryngeal-cancer: { snomed: '363429002', display: Malignant tumor of larynx, broader: [cancer] }
  leukemia: { snomed: '93143009', display: Leukemia, broader: [cancer, blood-cancer] }
  lipoma: { snomed: '93163002', display: Lipoma (clinical) }
  liver-cancer: { snomed: '93870000', display: Malignant neoplasm of liver, broader: [cancer] }
  lung-cancer: { snomed: '363358000', display: Malignant tumor of lung, broader: [cancer] }
  lymphoma: { snomed: '118600007', display: Malignant lymphoma, broader: [cancer, blood-cancer] }
  melanoma: { snomed: '372244006', display: Malignant melanoma, broader: [cancer] }
  meningioma: { display: Meningioma, broader: [tumor] }
  mesothelioma: { snomed: '62064005', display: 'Mesothelioma, malignant', broader: [cancer] }
  metastatic-cancer: { snomed: '128462008', display: Metastatic malignant neoplasm, broader: [cancer] }
  mouth-cancer: { snomed: '363505006', display: Malignant tumor of oral cavity, broader: [cancer] }
  multiple-myeloma: { snomed: '109989006', display: Multiple myeloma, broader: [cancer, blood-cancer] }
  myelodysplastic-syndrome: { snomed: '109995007', display: Myelodysplastic syndrome (clinical) }
  non-hodgkin-lymphoma: { snomed: '118601006', display: Non-Hodgkin's lymphoma (clinical), broader: [cancer, lymphoma] }
  ovarian-cancer: { snomed: '363443007', display: Malignant tumor of ovary, broader: [cancer] }
  pancreatic-cancer: { snomed: '363418001', display: Malignant tumor of pancreas, broader: [cancer] }
  pituitary-tumor: { snomed: '127024001', display: Neoplasm of pituitary gland, broader: [tumor] }
  prostate-cancer: { snomed: '399068003', display: Malignant tumor of prostate, broader: [cancer] }
  rectal-cancer: { snomed: '363351006', display: Malignant tumor of rectum, broader: [cancer, colorectal-cancer] }
  sarcoma: { snomed: '424413001', display: Sarcoma, broader: [cancer] }
  skin-cancer: { snomed: '372130007', display: Malignant neoplasm of skin, broader: [cancer] }
  squamous-cell-carcinoma: { snomed: '402815007', display: Squamous cell carcinoma, broader: [cancer] }
  stomach-cancer: { snomed: '363349007', display: Malignant tumor of stomach, broader: [cancer] }
  testicular-cancer: { snomed: '363449006', display: Malignant tumor of testis, broader: [cancer] }
  throat-cancer: { display: Throat cancer, broader: [cancer] }
  thyroid-cancer: { snomed: '363478007', display: Malignant tumor of thyroid gland, broader: [cancer] }
  tumor: { snomed: '55342001', display: Neoplastic disease }
  uterine-cancer: { snomed: '371973000', display: Malignant neoplasm of uterus, broader: [cancer] }
