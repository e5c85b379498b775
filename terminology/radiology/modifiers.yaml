# Words that describe a finding. One that `narrows` limits a denial: "no large effusion" leaves room for a small one.
# One that `grades` gives the severity of a finding that is graded by its size. Two findings whose modifiers
# are opposed are never merged.
small:
  name: small
  radlex: [small]
  grades: mild
  narrows: true
  phrases: [small, tiny, trace, minute]
large:
  name: large
  radlex: [large]
  grades: severe
  narrows: true
  phrases: [large, massive, sizeable, sizable, huge, giant]
significant:
  name: significant
  narrows: true
  phrases: [significant, substantial]
overt:
  name: overt
  narrows: true
  phrases: [overt, gross, frank]
suspicious:
  name: suspicious
  narrows: true
  phrases: [suspicious, worrisome, concerning]
other:
  name: other
  narrows: true
  phrases: [other, additional, otherwise, remaining, remainder, elsewhere, rest of]
acute:
  name: acute
  radlex: [acute]
  opposes: [old, chronic]
  narrows: true
  phrases: [acute, active, acutely, recent]
chronic:
  name: chronic
  radlex: [chronic]
  narrows: true
  phrases: [chronic, chronically, longstanding, long standing]
old:
  name: old
  radlex: [old]
  narrows: true
  phrases: [old, remote, healed, healing]
residual:
  name: residual
  radlex: [residual]
  phrases: [residual]
focal:
  name: focal
  radlex: [focal]
  narrows: true
  phrases: [focal, localized, localised]
multifocal:
  name: multifocal
  radlex: [multifocal]
  phrases: [multifocal, multilobar]
multiple:
  name: multiple
  radlex: [multiple]
  phrases: [multiple, several, numerous, innumerable]
multilevel:
  name: multilevel
  phrases: [multilevel, multi level]
diffuse:
  name: diffuse
  radlex: [diffuse]
  narrows: true
  phrases: [diffuse, diffusely, widespread, generalized]
patchy:
  name: patchy
  radlex: [patchy]
  phrases: [patchy]
scattered:
  name: scattered
  radlex: [scattered]
  phrases: [scattered]
linear:
  name: linear
  radlex: [linear]
  phrases: [linear, streaky, strandy, bandlike, band like, curvilinear]
platelike:
  name: plate-like
  radlex: [plate-like]
  phrases: [platelike, plate like, discoid]
subsegmental:
  name: subsegmental
  radlex: [subsegmental]
  phrases: [subsegmental]
lobar:
  name: lobar
  narrows: true
  phrases: [lobar]
nodular:
  name: nodular
  radlex: [nodular]
  phrases: [nodular]
reticular:
  name: reticular
  radlex: [reticular]
  phrases: [reticular, reticulonodular]
interstitial:
  name: interstitial
  radlex: [interstitial]
  narrows: true
  phrases: [interstitial]
alveolar:
  name: airspace
  narrows: true
  phrases: [alveolar, airspace, air space]
round:
  name: round
  radlex: [round]
  phrases: [round, rounded, ovoid]
irregular:
  name: irregular
  radlex: [irregular]
  phrases: [irregular, ill defined]
spiculated:
  name: spiculated
  radlex: [spiculated]
  narrows: true
  phrases: [spiculated]
cavitated:
  name: cavitated
  radlex: [cavitated]
  narrows: true
  phrases: [cavitary, cavitating, cavitated]
calcified:
  name: calcified
  radlex: [calcified]
  opposes: [noncalcified]
  narrows: true
  phrases: [calcified, calcific]
noncalcified:
  name: noncalcified
  narrows: true
  phrases: ['{noncalcified,non calcified,uncalcified}']
loculated:
  name: loculated
  narrows: true
  phrases: [loculated]
layering:
  name: layering
  phrases: [layering]
displaced:
  name: displaced
  radlex: [displaced]
  opposes: [nondisplaced]
  narrows: true
  phrases: [displaced]
nondisplaced:
  name: nondisplaced
  narrows: true
  phrases: [nondisplaced, non displaced, undisplaced, not displaced, without displacement]
comminuted:
  name: comminuted
  phrases: [comminuted]
central:
  name: central
  radlex: [central]
  phrases: [central]
peripheral:
  name: peripheral
  radlex: [peripheral]
  phrases: [peripheral, subpleural]
borderline:
  name: borderline
  phrases: [borderline]
