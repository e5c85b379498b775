# English wordings for concepts/conditions-psychiatry.yaml. A hint only suggests its concept.
adhd: { name: ADHD, phrases: ['attention deficit {,hyperactivity} disorder'], hints: [add] }
anxiety-disorder:
  name: anxiety disorder
  phrases: ['anxiety {condition,neurosis}', '{diagnosed with,history of,treated for} anxiety']
  hints: [anxiety]
bipolar-disorder:
  name: bipolar disorder
  phrases: ['bipolar {,affective disorder,depression}', bi-polar, 'manic {depression,depressive}']
depression: { name: depression, phrases: [clinical depression, 'depressive {disorder,illness}'] }
ptsd: { name: PTSD, phrases: ['{post-traumatic,posttraumatic} stress {,disorder}'] }
schizophrenia: { name: schizophrenia, phrases: [schizophrenic] }
