# Gynecological, obstetric and benign breast conditions.
kind: condition
concepts:
  abnormal-cervical-smear: { snomed: '309081009', display: Abnormal cervical smear }
  adenomyosis: { snomed: '76376003', display: Endometriosis of uterus }
  bacterial-vaginosis: { snomed: '419760006', display: Bacterial vaginosis, topics: [genitourinary, gynecological] }
  bartholins-cyst: { snomed: '57044006', display: Cyst of Bartholin's gland duct }
  breast-cyst: { snomed: '399294002', display: Cyst of breast }
  cervical-dysplasia: { snomed: '73391008', display: Dysplasia of cervix }
  cystocele: { snomed: '252005008', display: Cystocele, broader: [pelvic-organ-prolapse] }
  ectopic-pregnancy: { snomed: '34801009', display: Ectopic pregnancy }
  endometriosis: { snomed: '129103003', display: Endometriosis (clinical) }
  fibroadenoma: { snomed: '254845004', display: Fibroadenoma of breast }
  fibrocystic-breasts: { snomed: '27431007', display: Fibrocystic disease of breast }
  gestational-hypertension: { snomed: '48194001', display: Pregnancy-induced hypertension }
  hyperemesis-gravidarum: { snomed: '14094001', display: Hyperemesis gravidarum }
  infertility: { snomed: '8619003', display: Infertile }
  mastitis: { snomed: '266579006', display: Inflammatory disorder of breast, topics: [skin, breast] }
  menopause: { snomed: '289903006', display: Menopause present }
  miscarriage: { snomed: '17369002', display: Miscarriage }
  ovarian-cyst: { snomed: '79883001', display: Cyst of ovary }
  pelvic-inflammatory-disease: { snomed: '198130006', display: Female pelvic inflammatory disease }
  pelvic-organ-prolapse: { snomed: '73998008', display: Prolapse of female genital organs }
  perimenopause: { display: Perimenopause }
  placenta-previa: { snomed: '36813001', display: Placenta previa }
  polycystic-ovary-syndrome: { snomed: '237055002', display: Polycystic ovary syndrome }
  postpartum-hemorrhage: { snomed: '47821001', display: Postpartum hemorrhage }
  pre-eclampsia: { snomed: '398254007', display: Pre-eclampsia }
  premenstrual-dysphoric-disorder: { snomed: '596004', display: Premenstrual dysphoric disorder }
  premenstrual-syndrome: { snomed: '82639001', display: Premenstrual tension syndrome }
  stillbirth: { snomed: '237364002', display: Stillbirth }
  uterine-fibroids: { snomed: '95315005', display: Uterine leiomyoma }
  uterine-prolapse: { snomed: '24976005', display: Uterine prolapse, broader: [pelvic-organ-prolapse] }
  vaginal-atrophy: { snomed: '52441000', display: Atrophic vaginitis }
  vaginal-candidiasis:
    {
      snomed: '72934000',
      display: Candidiasis of vagina,
      broader: [candidiasis],
      topics: [genitourinary, gynecological],
    }
  vaginitis: { snomed: '30800001', display: Vaginitis, topics: [genitourinary, gynecological] }
