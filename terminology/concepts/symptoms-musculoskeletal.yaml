# Musculoskeletal symptoms. `broader` is strict implication, because facts are inferred from it.
kind: symptom
concepts:
  joint-pain:
    snomed: '57676002'
    display: Joint pain
    broader: [pain]
    topics: [musculoskeletal, limb]
    composes: { finding: pain, site: joint }
  joint-swelling:
    snomed: '271771009'
    display: Joint swelling
    broader: [swelling]
    topics: [musculoskeletal, limb]
    composes: { finding: swelling, site: joint }
  joint-stiffness:
    snomed: '84445001'
    display: Joint stiffness
    broader: [stiffness]
    topics: [musculoskeletal, limb]
    composes: { finding: stiffness, site: joint }
  back-pain:
    snomed: '161891005'
    display: Backache
    broader: [pain]
    topics: [musculoskeletal, back]
    composes: { finding: pain, site: back }
  low-back-pain:
    snomed: '279039007'
    display: Low back pain
    broader: [back-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: lower-back }
  neck-pain:
    snomed: '81680005'
    display: Neck pain
    broader: [pain]
    topics: [musculoskeletal, neck]
    composes: { finding: pain, site: neck }
  neck-stiffness:
    snomed: '161882006'
    display: Stiff neck
    broader: [stiffness]
    topics: [musculoskeletal, neck]
    composes: { finding: stiffness, site: neck }
  muscle-aches:
    snomed: '68962001'
    display: Muscle pain
    topics: [musculoskeletal, accompanying]
    composes: { finding: pain, site: muscle }
  leg-pain:
    snomed: '10601006'
    display: Pain in lower limb
    broader: [pain]
    topics: [musculoskeletal, limb]
    composes: { finding: pain, site: leg }
  arm-pain:
    snomed: '102556003'
    display: Pain in upper limb
    broader: [pain]
    topics: [musculoskeletal, limb]
    composes: { finding: pain, site: arm }
  knee-pain:
    snomed: '1003722009'
    display: Pain of knee region
    broader: [joint-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: knee }
  shoulder-pain:
    snomed: '45326000'
    display: Shoulder pain
    broader: [joint-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: shoulder }
  hip-pain:
    snomed: '49218002'
    display: Hip pain
    broader: [joint-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: hip }
  ankle-pain:
    snomed: '247373008'
    display: Ankle pain
    broader: [joint-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: ankle }
  wrist-pain:
    snomed: '56608008'
    display: Pain in wrist
    broader: [joint-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: wrist }
  elbow-pain:
    snomed: '74323005'
    display: Pain in elbow
    broader: [joint-pain]
    topics: [musculoskeletal]
    composes: { finding: pain, site: elbow }
  hand-pain:
    snomed: '53057004'
    display: Hand pain
    broader: [pain]
    topics: [musculoskeletal, limb]
    composes: { finding: pain, site: hand }
  foot-pain:
    snomed: '47933007'
    display: Foot pain
    broader: [pain]
    topics: [musculoskeletal, limb]
    composes: { finding: pain, site: foot }
  fall: { snomed: '1912002', display: Fall, topics: [musculoskeletal, injury] }
