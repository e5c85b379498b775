# English wordings for concepts/conditions-gynecology.yaml. A hint only suggests its concept.
abnormal-cervical-smear:
  name: abnormal smear
  term: abnormal cervical smear
  phrases: ['abnormal {pap,pap smear,pap test,smear test}']
adenomyosis: { name: adenomyosis }
bacterial-vaginosis: { name: bacterial vaginosis, phrases: [bv] }
bartholins-cyst: { name: Bartholin's cyst, phrases: ['bartholin {,gland} cyst'] }
breast-cyst: { name: breast cyst, phrases: [cyst in breast] }
cervical-dysplasia: { name: cervical dysplasia, phrases: ['precancerous cells {on,in} cervix'] }
cystocele: { name: prolapsed bladder, term: cystocele, phrases: [bladder prolapse, dropped bladder] }
ectopic-pregnancy: { name: ectopic pregnancy, phrases: [tubal pregnancy], hints: [ectopic] }
endometriosis: { name: endometriosis }
fibroadenoma: { name: fibroadenoma }
fibrocystic-breasts: { name: fibrocystic breasts, phrases: ['fibrocystic breast {disease,changes}'] }
gestational-hypertension:
  name: high blood pressure in pregnancy
  term: gestational hypertension
  phrases: ['{high blood pressure,hypertension} {in,during} pregnancy', pregnancy-induced hypertension]
hyperemesis-gravidarum: { name: hyperemesis gravidarum, phrases: [hyperemesis] }
infertility: { name: infertility, phrases: ['fertility {problem,issue}', infertile, subfertility] }
mastitis: { name: mastitis, phrases: [breast infection] }
menopause: { name: menopause, phrases: [menopausal, postmenopausal, post-menopausal], hints: [change of life] }
miscarriage: { name: miscarriage, phrases: [miscarried, spontaneous abortion] }
ovarian-cyst: { name: ovarian cyst, phrases: ['cyst {on,in} {,left,right} {ovary,ovaries}'] }
pelvic-inflammatory-disease: { name: pelvic inflammatory disease, phrases: [pid] }
pelvic-organ-prolapse: { name: pelvic organ prolapse, phrases: [vaginal prolapse], hints: [prolapse] }
perimenopause: { name: perimenopause, phrases: [perimenopausal, peri-menopause, peri-menopausal] }
placenta-previa: { name: placenta previa, phrases: [placenta praevia, low-lying placenta] }
polycystic-ovary-syndrome:
  name: polycystic ovary syndrome
  phrases: [pcos, 'polycystic {ovaries,ovarian syndrome,ovarian disease}']
postpartum-hemorrhage: { name: postpartum hemorrhage, phrases: [postpartum haemorrhage] }
pre-eclampsia: { name: pre-eclampsia, phrases: [preeclampsia, '{toxemia,toxaemia} of pregnancy'] }
premenstrual-dysphoric-disorder: { name: premenstrual dysphoric disorder, phrases: [pmdd] }
premenstrual-syndrome: { name: premenstrual syndrome, phrases: [pmt, premenstrual tension], hints: [pms] }
stillbirth: { name: stillbirth, phrases: [stillborn] }
uterine-fibroids: { name: fibroids, term: uterine fibroids, phrases: [fibroid, 'uterine {fibroid,leiomyoma}'] }
uterine-prolapse: { name: prolapsed womb, term: uterine prolapse, phrases: [prolapsed uterus, womb prolapse] }
vaginal-atrophy: { name: vaginal atrophy, phrases: [atrophic vaginitis] }
vaginal-candidiasis:
  name: vaginal thrush
  term: vaginal candidiasis
  phrases: [vaginal yeast infection, vulvovaginal candidiasis]
vaginitis: { name: vaginitis }
