# English wordings for concepts/medications-genitourinary.yaml. A hint only suggests its concept.
contraceptive: { name: birth control, term: contraceptive, phrases: [contraception] }
hrt:
  name: HRT
  term: hormone replacement therapy
  phrases: [hormone replacement, 'hrt {patch,gel,tablet}', menopausal hormone therapy]
  hints: [mht, hormones, hormone therapy]
oral-contraceptive:
  name: contraceptive pill
  term: oral contraceptive
  phrases: ['{birth control,contraception} pill', ocp, bcp]
  hints: [the pill, on the pill]

finasteride: { name: finasteride, phrases: [Proscar, Propecia] }
sildenafil: { name: sildenafil, phrases: [Viagra, Revatio] }
tamsulosin: { name: tamsulosin, phrases: [Flomax, Flomaxtra] }
