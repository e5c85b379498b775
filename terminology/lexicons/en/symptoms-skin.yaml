# English wordings for concepts/symptoms-skin.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
hives: { name: hives, term: urticaria, phrases: [welts, wheals, weals, nettle rash] }
skin-lesion:
  name: spot or mark on the skin
  term: skin lesion
  phrases:
    - '{spot,mark,growth,patch,lesion} on skin'
    - 'skin {growth,spot}'
    - '{funny,odd,strange,suspicious,new,weird} {spot,mole,freckle}'
  hints: [mole, lesion]
breast-lump: { name: breast lump, term: breast mass, phrases: ['{mass,knot,bump,thickening} in {,left ,right }breast'] }
