# How the note phrases a detail, whichever language the patient wrote in.

wording:
  space: ' '
  article: the
  ago: '{length} ago'
  about: about {length}
  sudden: suddenly {when}
  gradual: gradually {when}
  and: '{others} and {last}'
  aside: '{main} ({aside})'
  partly: '{factor} (partly)'
  simile: feeling {likeness}
  present: present {when}
  indefinite: [['^', 'a '], ['^a (?=[aeiou])', 'an ']]
