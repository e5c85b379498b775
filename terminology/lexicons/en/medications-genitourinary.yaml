# English wordings for concepts/medications-genitourinary.yaml. A hint only suggests its concept.
combined-oral-contraceptive:
  name: combined pill
  term: combined oral contraceptive
  phrases: ['combined {,oral} contraceptive pill', combination pill, cocp]
contraceptive: { name: birth control, term: contraceptive, phrases: [contraception] }
contraceptive-implant: { name: contraceptive implant, phrases: [birth control implant], hints: [implant] }
contraceptive-injection: { name: contraceptive injection, phrases: ['birth control {shot,injection}'] }
contraceptive-patch: { name: contraceptive patch, phrases: [birth control patch] }
copper-iud: { name: copper IUD, phrases: [copper coil, Paragard] }
emergency-contraceptive:
  name: morning-after pill
  term: emergency contraceptive
  phrases: [emergency contraception, Plan B One-Step, Levonelle, Postinor]
  hints: [Plan B]
estrogen: { name: estrogen, phrases: [oestrogen] }
hormonal-iud:
  name: hormonal IUD
  phrases: ['{Mirena,Kyleena,Skyla,Liletta,Jaydess} {,coil,iud}', hormonal coil, ius]
hrt:
  name: HRT
  term: hormone replacement therapy
  phrases: [hormone replacement, 'hrt {patch,gel,tablet}', menopausal hormone therapy]
  hints: [mht, hormones, hormone therapy]
iud: { name: IUD, term: intrauterine device, phrases: [iucd, contraceptive coil], hints: [coil] }
oral-contraceptive:
  name: contraceptive pill
  term: oral contraceptive
  phrases: ['{birth control,contraception} pill', ocp, bcp]
  hints: [the pill, on the pill]
progestogen-only-pill:
  name: mini pill
  term: progestogen-only pill
  phrases: [minipill, '{progestin,progesterone}-only pill']

alfuzosin: { name: alfuzosin, phrases: [Uroxatral, Xatral] }
clomiphene: { name: clomiphene, phrases: [clomifene, Clomid] }
conjugated-estrogens: { name: conjugated estrogens, phrases: [conjugated oestrogens, Premarin] }
desogestrel: { name: desogestrel, phrases: [Cerazette, Cerelle] }
drospirenone: { name: drospirenone, phrases: [Slynd, Slinda] }
dutasteride: { name: dutasteride, phrases: [Avodart] }
estradiol:
  name: estradiol
  phrases:
    [
      oestradiol,
      Estrace,
      Vagifem,
      Estradot,
      Oestrogel,
      Estrogel,
      Climara,
      'Vivelle {,Dot}',
      Sandrena,
      Progynova,
      Lenzetto,
    ]
  hints: [Evorel, Elleste]
estriol: { name: estriol, phrases: [oestriol, Ovestin] }
ethinyl-estradiol: { name: ethinyl estradiol, phrases: [ethinylestradiol, ethinyloestradiol] }
etonogestrel: { name: etonogestrel, phrases: [Nexplanon, Implanon] }
fesoterodine: { name: fesoterodine, phrases: [Toviaz] }
finasteride: { name: finasteride, phrases: [Proscar, Propecia] }
levonorgestrel: { name: levonorgestrel, phrases: [Microlut, Norgeston] }
medroxyprogesterone:
  name: medroxyprogesterone
  phrases: [Provera, Depo-Provera, Sayana Press, 'depo {shot,injection}', Depo-Ralovera]
  hints: [depo]
mirabegron: { name: mirabegron, phrases: [Myrbetriq, Betmiga] }
norethindrone: { name: norethindrone, phrases: [norethisterone, 'Primolut {,N}', Micronor, Noriday, Aygestin] }
norgestimate: { name: norgestimate }
oxybutynin: { name: oxybutynin, phrases: [Ditropan, Oxytrol, Lyrinel, Kentera] }
phenazopyridine: { name: phenazopyridine, phrases: [Pyridium], hints: [Azo] }
progesterone: { name: progesterone, phrases: [Prometrium, Utrogestan, Cyclogest] }
sevelamer: { name: sevelamer, phrases: [Renvela, Renagel] }
sildenafil: { name: sildenafil, phrases: [Viagra, Revatio] }
silodosin: { name: silodosin, phrases: [Rapaflo, Urorec] }
solifenacin: { name: solifenacin, phrases: [Vesicare] }
tadalafil: { name: tadalafil, phrases: [Cialis, Adcirca] }
tamsulosin: { name: tamsulosin, phrases: [Flomax, Flomaxtra] }
testosterone: { name: testosterone, phrases: [AndroGel, Testogel, Sustanon, Nebido, Reandron, Testim, TRT] }
tibolone: { name: tibolone, phrases: [Livial] }
tolterodine: { name: tolterodine, phrases: [Detrol, Detrusitol] }
trospium: { name: trospium, phrases: [Sanctura, Regurin] }
ulipristal: { name: ulipristal, phrases: [ellaOne] }
vardenafil: { name: vardenafil, phrases: [Levitra] }
vibegron: { name: vibegron, phrases: [Gemtesa] }
