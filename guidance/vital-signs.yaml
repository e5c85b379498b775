# The vital signs that staff can add to an intake. A value outside `range` is refused as a slip of the hand: the ranges
# are wide enough for a newborn and for the very ill. What counts as a red flag is in red-flags-signs.yaml.
title: Vital signs
measuredBy: 'Measured by {name}, {time} UTC: {values}.'

signs:
  temperature:
    label: temperature
    loinc: { code: 8310-5, display: Body temperature }
    unit: { shown: °C, ucum: Cel }
    range: [28, 44]
    decimals: 1
  pulse:
    label: pulse
    loinc: { code: 8867-4, display: Heart rate }
    unit: { shown: /min, ucum: /min }
    range: [20, 300]
  respiratoryRate:
    label: respiratory rate
    loinc: { code: 9279-1, display: Respiratory rate }
    unit: { shown: /min, ucum: /min }
    range: [4, 120]
  systolic:
    label: systolic pressure
    loinc: { code: 8480-6, display: Systolic blood pressure }
    unit: { shown: mmHg, ucum: 'mm[Hg]' }
    range: [40, 320]
  diastolic:
    label: diastolic pressure
    loinc: { code: 8462-4, display: Diastolic blood pressure }
    unit: { shown: mmHg, ucum: 'mm[Hg]' }
    range: [20, 200]
  oxygenSaturation:
    label: oxygen saturation
    loinc: { code: 2708-6, display: Oxygen saturation in Arterial blood }
    unit: { shown: '%', ucum: '%' }
    range: [40, 100]
  weight:
    label: weight
    loinc: { code: 29463-7, display: Body weight }
    unit: { shown: kg, ucum: kg }
    range: [0.3, 500]
    decimals: 2
  height:
    label: height
    loinc: { code: 8302-2, display: Body height }
    unit: { shown: cm, ucum: cm }
    range: [20, 260]
    decimals: 1

# The two pressures are written, and charted, as one.
bloodPressure:
  label: blood pressure
  loinc: { code: 85354-9, display: Blood pressure panel with all children optional }
