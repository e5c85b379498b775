# English wordings for concepts/medications-psychiatry.yaml. A hint only suggests its concept.
antidepressant:
  name: antidepressant
  phrases:
    [
      anti-depressant,
      'depression {tablet,pill,medication,meds}',
      '{tablet,pill,medication,medicine,meds} for depression',
    ]
antipsychotic: { name: antipsychotic, phrases: [anti-psychotic, neuroleptic] }
anxiolytic:
  name: anxiety medicine
  term: anxiolytic
  phrases:
    [
      '{anxiety,anti-anxiety} {tablet,pill,medicine,medication,meds}',
      '{tablet,pill,medication,medicine,meds} for anxiety',
    ]
benzodiazepine: { name: benzodiazepine, phrases: [benzo] }
hypnotic:
  name: sleeping pill
  term: hypnotic
  phrases: ['{sleeping,sleep} {tablet,pill,medicine,medication,meds,aid}']
maoi: { name: MAOI, phrases: [monoamine oxidase inhibitor] }
ssri: { name: SSRI, phrases: [selective serotonin reuptake inhibitor] }
tricyclic-antidepressant: { name: tricyclic antidepressant, phrases: [tricyclic] }

acamprosate: { name: acamprosate, phrases: [Campral] }
agomelatine: { name: agomelatine, phrases: [Valdoxan] }
alprazolam: { name: alprazolam, phrases: [Xanax, Kalma] }
amisulpride: { name: amisulpride, phrases: [Solian] }
amitriptyline: { name: amitriptyline, phrases: [Elavil, Endep] }
amphetamine: { name: amphetamine, phrases: [amfetamine] }
aripiprazole: { name: aripiprazole, phrases: [Abilify] }
armodafinil: { name: armodafinil, phrases: [Nuvigil] }
atomoxetine: { name: atomoxetine, phrases: [Strattera] }
brexpiprazole: { name: brexpiprazole, phrases: [Rexulti] }
bupropion: { name: bupropion, phrases: [Wellbutrin, Zyban] }
buspirone: { name: buspirone, phrases: [BuSpar] }
cariprazine: { name: cariprazine, phrases: [Vraylar, Reagila] }
chlordiazepoxide: { name: chlordiazepoxide, phrases: [Librium] }
chlorpromazine: { name: chlorpromazine, phrases: [Thorazine, Largactil] }
citalopram: { name: citalopram, phrases: [Celexa, Cipramil] }
clobazam: { name: clobazam, phrases: [Onfi, Frisium] }
clomipramine: { name: clomipramine, phrases: [Anafranil] }
clonazepam: { name: clonazepam, phrases: [Klonopin, Rivotril, Paxam] }
clozapine: { name: clozapine, phrases: [Clozaril, Clopine, Denzapine] }
desipramine: { name: desipramine, phrases: [Norpramin] }
desvenlafaxine: { name: desvenlafaxine, phrases: [Pristiq] }
dexmethylphenidate: { name: dexmethylphenidate, phrases: [Focalin] }
dextroamphetamine: { name: dextroamphetamine, phrases: [dexamfetamine, dexamphetamine, Dexedrine, Amfexa] }
diazepam: { name: diazepam, phrases: [Valium, Antenex] }
disulfiram: { name: disulfiram, phrases: [Antabuse] }
dosulepin: { name: dosulepin, phrases: [dothiepin, Prothiaden, Dothep] }
doxepin: { name: doxepin, phrases: [Sinequan, Silenor, Deptran] }
duloxetine: { name: duloxetine, phrases: [Cymbalta] }
escitalopram: { name: escitalopram, phrases: [Lexapro, Cipralex] }
esketamine: { name: esketamine, phrases: [Spravato] }
eszopiclone: { name: eszopiclone, phrases: [Lunesta] }
fluoxetine: { name: fluoxetine, phrases: [Prozac, Lovan, Sarafem] }
flupentixol: { name: flupentixol, phrases: [flupenthixol, Depixol, Fluanxol] }
fluvoxamine: { name: fluvoxamine, phrases: [Luvox, Faverin] }
guanfacine: { name: guanfacine, phrases: [Intuniv, Tenex] }
haloperidol: { name: haloperidol, phrases: [Haldol, Serenace] }
imipramine: { name: imipramine, phrases: [Tofranil] }
lisdexamfetamine: { name: lisdexamfetamine, phrases: [Vyvanse, Elvanse] }
lithium: { name: lithium, phrases: [lithium carbonate, Priadel, Lithobid, Camcolit, Lithicarb, Quilonum] }
lofepramine: { name: lofepramine }
lorazepam: { name: lorazepam, phrases: [Ativan] }
lurasidone: { name: lurasidone, phrases: [Latuda] }
melatonin: { name: melatonin, phrases: [Circadin, Slenyto] }
methylphenidate: { name: methylphenidate, phrases: [Ritalin, Concerta, Medikinet, Equasym, Xaggitin] }
midazolam: { name: midazolam, phrases: [Buccolam, Hypnovel, Nayzilam], hints: [Versed] }
mirtazapine: { name: mirtazapine, phrases: [Remeron, Zispin, Avanza] }
moclobemide: { name: moclobemide, phrases: [Aurorix, Manerix] }
modafinil: { name: modafinil, phrases: [Provigil, Modavigil] }
naloxone: { name: naloxone, phrases: [Narcan, Nyxoid] }
naltrexone: { name: naltrexone, phrases: [Vivitrol, ReVia] }
nicotine-replacement:
  name: nicotine replacement
  phrases: ['nicotine {patch,patches,gum,lozenge,spray}', Nicorette, NicoDerm, NiQuitin, Nicabate, NRT]
nitrazepam: { name: nitrazepam, phrases: [Mogadon, Alodorm] }
nortriptyline: { name: nortriptyline, phrases: [Pamelor, Allegron] }
olanzapine: { name: olanzapine, phrases: [Zyprexa] }
oxazepam: { name: oxazepam, phrases: [Serax, Serepax] }
paliperidone: { name: paliperidone, phrases: [Invega, Xeplion] }
paroxetine: { name: paroxetine, phrases: [Paxil, Seroxat, Aropax] }
phenelzine: { name: phenelzine, phrases: [Nardil] }
quetiapine: { name: quetiapine, phrases: [Seroquel] }
ramelteon: { name: ramelteon, phrases: [Rozerem] }
risperidone: { name: risperidone, phrases: [Risperdal] }
sertraline: { name: sertraline, phrases: [Zoloft, Lustral] }
suvorexant: { name: suvorexant, phrases: [Belsomra] }
temazepam: { name: temazepam, phrases: [Restoril, Normison, Temaze] }
tranylcypromine: { name: tranylcypromine, phrases: [Parnate] }
trazodone: { name: trazodone, phrases: [Desyrel, Molipaxin] }
varenicline: { name: varenicline, phrases: [Chantix, Champix] }
venlafaxine: { name: venlafaxine, phrases: [Effexor, Efexor] }
vilazodone: { name: vilazodone, phrases: [Viibryd] }
vortioxetine: { name: vortioxetine, phrases: [Trintellix, Brintellix] }
ziprasidone: { name: ziprasidone, phrases: [Geodon, Zeldox] }
zolpidem: { name: zolpidem, phrases: [Ambien, Stilnox, Stilnoct] }
zopiclone: { name: zopiclone, phrases: [Imovane, Zimovane] }
zuclopenthixol: { name: zuclopenthixol, phrases: [Clopixol] }
