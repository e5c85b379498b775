# English wordings for concepts/conditions-cancer.yaml. A hint only suggests its concept.
acoustic-neuroma: { name: acoustic neuroma, phrases: [vestibular schwannoma] }
acute-lymphoblastic-leukemia:
  name: acute lymphoblastic leukemia
  phrases: [acute lymphoblastic leukaemia, 'acute lymphocytic {leukemia,leukaemia}']
acute-myeloid-leukemia: { name: acute myeloid leukemia, phrases: [aml, acute myeloid leukaemia] }
anal-cancer: { name: anal cancer }
basal-cell-carcinoma: { name: basal cell carcinoma, phrases: [bcc, 'basal cell {,skin} cancer', rodent ulcer] }
bladder-cancer: { name: bladder cancer, phrases: ['cancer {of,in} bladder'] }
blood-cancer: { name: blood cancer, phrases: [cancer of blood] }
bone-cancer: { name: bone cancer, phrases: ['cancer {of,in} bone'] }
brain-cancer: { name: brain cancer, phrases: ['cancer {of,in} brain'] }
brain-tumor: { name: brain tumor, phrases: [brain tumour, '{tumor,tumour} {in,on} brain'] }
breast-cancer: { name: breast cancer, phrases: ['{cancer,carcinoma} {of,in} {,left,right} breast', breast carcinoma] }
cancer: { name: cancer, phrases: [malignancy, 'malignant {tumor,tumour}', carcinoma] }
cervical-cancer: { name: cervical cancer, phrases: ['cancer {of,in} cervix'] }
chronic-lymphocytic-leukemia: { name: chronic lymphocytic leukemia, phrases: [cll, chronic lymphocytic leukaemia] }
chronic-myeloid-leukemia: { name: chronic myeloid leukemia, phrases: [cml, chronic myeloid leukaemia] }
colon-cancer: { name: colon cancer, phrases: ['{cancer,carcinoma} {of,in} colon'] }
colorectal-cancer: { name: bowel cancer, term: colorectal cancer, phrases: ['cancer {of,in} bowel'] }
endometrial-cancer: { name: endometrial cancer }
esophageal-cancer:
  name: esophageal cancer
  phrases: [oesophageal cancer, 'cancer of {esophagus,oesophagus,gullet}', '{esophagus,oesophagus,gullet} cancer']
glioblastoma: { name: glioblastoma, phrases: [gbm, glioblastoma multiforme] }
head-and-neck-cancer: { name: head and neck cancer }
hodgkin-lymphoma: { name: Hodgkin lymphoma, phrases: ["hodgkin's {,lymphoma,disease}"] }
kidney-cancer: { name: kidney cancer, phrases: ['renal {cancer,cell carcinoma}', 'cancer {of,in} kidney'] }
laryngeal-cancer: { name: laryngeal cancer, phrases: ['cancer of {larynx,voice box}'] }
leukemia: { name: leukemia, phrases: [leukaemia] }
lipoma: { name: lipoma }
liver-cancer: { name: liver cancer, phrases: ['cancer {of,in} liver'] }
lung-cancer: { name: lung cancer, phrases: ['{cancer,carcinoma} {of,in} lung'] }
lymphoma: { name: lymphoma }
melanoma: { name: melanoma, phrases: [malignant melanoma, melanoma skin cancer] }
meningioma: { name: meningioma }
mesothelioma: { name: mesothelioma }
metastatic-cancer:
  name: metastatic cancer
  phrases: [secondary cancer, metastases, metastasis, 'cancer {,has,that has} spread']
mouth-cancer: { name: mouth cancer, phrases: [oral cancer, 'cancer {of,in} mouth'] }
multiple-myeloma: { name: myeloma, term: multiple myeloma }
myelodysplastic-syndrome: { name: myelodysplastic syndrome, phrases: [myelodysplasia], hints: [mds] }
non-hodgkin-lymphoma: { name: non-Hodgkin lymphoma, phrases: ["non-hodgkin's {,lymphoma}", nhl] }
ovarian-cancer: { name: ovarian cancer, phrases: ['cancer {of,in} {ovary,ovaries}'] }
pancreatic-cancer: { name: pancreatic cancer, phrases: ['cancer {of,in} pancreas', pancreas cancer] }
pituitary-tumor: { name: pituitary tumor, phrases: ['pituitary {tumour,adenoma}'] }
prostate-cancer: { name: prostate cancer, phrases: ['{cancer,carcinoma} {of,in} prostate'] }
rectal-cancer: { name: rectal cancer, phrases: [cancer of rectum] }
sarcoma: { name: sarcoma }
skin-cancer: { name: skin cancer, phrases: [cancer of skin] }
squamous-cell-carcinoma: { name: squamous cell carcinoma, phrases: [squamous cell cancer, scc] }
stomach-cancer: { name: stomach cancer, phrases: [gastric cancer, 'cancer {of,in} stomach'] }
testicular-cancer: { name: testicular cancer, phrases: ['cancer of {testicle,testis}', testicle cancer] }
throat-cancer: { name: throat cancer, phrases: ['cancer {of,in} throat'] }
thyroid-cancer: { name: thyroid cancer, phrases: [cancer of thyroid] }
tumor: { name: tumor, phrases: [tumour] }
uterine-cancer: { name: womb cancer, term: uterine cancer, phrases: ['cancer {of,in} {womb,uterus}'] }
