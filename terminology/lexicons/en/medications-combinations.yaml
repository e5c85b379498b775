# English wordings for concepts/medications-combinations.yaml. A hint only suggests its concept.
acetaminophen-codeine:
  name: acetaminophen-codeine
  phrases:
    [
      co-codamol,
      cocodamol,
      'Panadeine {,Forte}',
      Solpadol,
      Zapain,
      Kapake,
      '{Tylenol,paracetamol,acetaminophen} with codeine',
      'Tylenol {#,number ,no }3',
      paracetamol/codeine,
      acetaminophen/codeine,
      codeine/acetaminophen,
    ]
  hints: [Tylenol 3, Solpadeine]
acetaminophen-hydrocodone:
  name: acetaminophen-hydrocodone
  phrases:
    [Vicodin, Norco, Lortab, Lorcet, hydrocodone-acetaminophen, acetaminophen/hydrocodone, hydrocodone/acetaminophen]
acetaminophen-oxycodone:
  name: acetaminophen-oxycodone
  phrases: [Percocet, Endocet, Roxicet, oxycodone-acetaminophen, acetaminophen/oxycodone, oxycodone/acetaminophen]
amoxicillin-clavulanate:
  name: amoxicillin-clavulanate
  phrases:
    [
      'Augmentin {,Duo,Duo Forte}',
      co-amoxiclav,
      coamoxiclav,
      amox-clav,
      amoxiclav,
      Clavulin,
      Curam,
      'amoxicillin {and,with,} clavulanic acid',
      'amoxicillin {and,with} clavulanate',
      amoxicillin/clavulanate,
      clavulanate/amoxicillin,
    ]
budesonide-formoterol:
  name: budesonide-formoterol
  phrases: [Symbicort, DuoResp, Breyna, Fobumix, budesonide/formoterol, formoterol/budesonide]
fluticasone-salmeterol:
  name: fluticasone-salmeterol
  phrases: [Advair, Seretide, Wixela, AirDuo, Sirdupla, fluticasone/salmeterol, salmeterol/fluticasone]
sulfamethoxazole-trimethoprim:
  name: sulfamethoxazole-trimethoprim
  phrases:
    [
      'Bactrim {,DS}',
      Septra,
      Septrin,
      Resprim,
      co-trimoxazole,
      cotrimoxazole,
      TMP-SMX,
      SMZ-TMP,
      trimethoprim-sulfamethoxazole,
      sulfamethoxazole/trimethoprim,
      trimethoprim/sulfamethoxazole,
    ]
