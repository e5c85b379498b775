# English wordings for concepts/symptoms-allergic.yaml.
# A phrase nearly always means its concept; a hint is put to the patient first.
itchy-eyes: { name: itchy eyes, phrases: [itchy watery eyes] }
recurrent-infections:
  name: frequent infections
  term: recurrent infections
  phrases:
    - '{keep,always} {getting,catching} {infections,colds,sick,ill}'
    - '{repeated,constant,recurring,lots of} {infections,colds}'
    - one infection after another
    - catch everything going
lip-swelling: { name: lip swelling, phrases: [lips blew up] }
tongue-swelling: { name: tongue swelling, phrases: ['tongue feels {thick,too big}'] }
facial-swelling: { name: facial swelling, phrases: [face blew up] }
itchy-nose: { name: itchy nose }
angioedema: { name: deep swelling under the skin, term: angioedema, phrases: [angiooedema] }
