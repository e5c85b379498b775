# Products with several ingredients. Each has a code of its own, and its ingredients as broader concepts.
kind: medication
concepts:
  acetaminophen-codeine: { rxnorm: '817579', display: acetaminophen / codeine, broader: [acetaminophen, codeine] }
  acetaminophen-hydrocodone:
    { rxnorm: '214182', display: acetaminophen / hydrocodone, broader: [acetaminophen, hydrocodone] }
  acetaminophen-oxycodone: { rxnorm: '214183', display: acetaminophen / oxycodone, broader: [acetaminophen, oxycodone] }
  amoxicillin-clavulanate: { rxnorm: '19711', display: amoxicillin / clavulanate, broader: [amoxicillin, clavulanate] }
  budesonide-formoterol:
    { rxnorm: '389132', display: budesonide / formoterol, broader: [budesonide, formoterol, inhaler] }
  fluticasone-salmeterol:
    { rxnorm: '284635', display: fluticasone / salmeterol, broader: [fluticasone, salmeterol, inhaler] }
  sulfamethoxazole-trimethoprim:
    { rxnorm: '10831', display: sulfamethoxazole / trimethoprim, broader: [sulfamethoxazole, trimethoprim] }
