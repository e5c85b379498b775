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
benzodiazepine: { name: benzodiazepine, phrases: [benzo] }
ssri: { name: SSRI, phrases: [selective serotonin reuptake inhibitor] }

alprazolam: { name: alprazolam, phrases: [Xanax, Kalma] }
amitriptyline: { name: amitriptyline, phrases: [Elavil, Endep] }
bupropion: { name: bupropion, phrases: [Wellbutrin, Zyban] }
citalopram: { name: citalopram, phrases: [Celexa, Cipramil] }
clonazepam: { name: clonazepam, phrases: [Klonopin, Rivotril, Paxam] }
diazepam: { name: diazepam, phrases: [Valium, Antenex] }
duloxetine: { name: duloxetine, phrases: [Cymbalta] }
escitalopram: { name: escitalopram, phrases: [Lexapro, Cipralex] }
fluoxetine: { name: fluoxetine, phrases: [Prozac, Lovan, Sarafem] }
lithium: { name: lithium, phrases: [lithium carbonate, Priadel, Lithobid, Camcolit, Lithicarb, Quilonum] }
lorazepam: { name: lorazepam, phrases: [Ativan] }
melatonin: { name: melatonin, phrases: [Circadin, Slenyto] }
mirtazapine: { name: mirtazapine, phrases: [Remeron, Zispin, Avanza] }
quetiapine: { name: quetiapine, phrases: [Seroquel] }
sertraline: { name: sertraline, phrases: [Zoloft, Lustral] }
trazodone: { name: trazodone, phrases: [Desyrel, Molipaxin] }
venlafaxine: { name: venlafaxine, phrases: [Effexor, Efexor] }
zolpidem: { name: zolpidem, phrases: [Ambien, Stilnox, Stilnoct] }
