# English wordings for concepts/symptoms-hematologic.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
easy-bruising:
  name: easy bruising
  phrases:
    - '{bruise,bruising,bruises} {,more }{easily,easy}'
    - '{unexplained,random} {bruises,bruising}'
    - '{bruises,bruising} {for no reason,out of nowhere}'
    - bruise like a peach
swollen-glands:
  name: swollen glands
  term: lymphadenopathy
  phrases: ['{enlarged,raised,big} {glands,lymph nodes,nodes}', glands are up, swollen nodes]
